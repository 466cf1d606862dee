import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import type { BoardDescriptor, ModeWords } from "@/lib/play/descriptor";
import { Tile } from "@/lib/ui/tile";
import { WatchingMonster } from "@/lib/ui/watching-monster";
import { CardFace } from "./card-face";
import { load, storedFeats } from "./load";
import { MONSTERS } from "./monsters";
import { focusWords } from "./practice/words";

const WORDS = wordsOf("adsumudiBox");

const teamResult = (score: number): string => WORDS.teamScored({ score });

function modes(): Record<string, ModeWords> {
  const { race, minute, team, teamInClass, world, shortRace, shortTeam } = WORDS.modes;
  return {
    "adsumudi-solo": { name: WORDS.name, result: (count) => WORDS.solved({ count }) },
    "adsumudi-race": { name: race, short: shortRace, result: (count) => WORDS.taken({ count }), contest: true },
    "adsumudi-minute": { name: minute, contest: true, wholeClass: "usual" },
    "adsumudi-collaborative": {
      name: team,
      short: shortTeam,
      inClass: teamInClass,
      result: teamResult,
      wholeClass: "offered",
    },
    "adsumudi-around-the-world": { name: world, result: teamResult, wholeClass: "offered" },
  };
}

export const adsumudiDescriptor: BoardDescriptor<"adsumudi"> = {
  family: "adsumudi",
  get name() {
    return WORDS.name;
  },
  get aim() {
    return WORDS.aim;
  },
  get facts() {
    return WORDS.facts;
  },

  Cover,
  colours: { light: { accent: "#6a3fd6", tint: "#e9e0ff" }, dark: { accent: "#c4adff", tint: "#30205f" } },
  href: "/adsumudi/solo",
  get links() {
    return {
      forPlayers: [
        { href: "/adsumudi/table", label: WORDS.links.table },
        { href: "/solve", label: WORDS.links.hints },
        { href: "/adsumudi", label: WORDS.links.rules },
        { href: "/adsumudi/history", label: WORDS.links.history },
        { href: "/cards", label: WORDS.links.cards },
      ],
      forTeachers: [{ href: "/adsumudi/present", label: WORDS.links.starter }],
    };
  },
  pages: ["", "/solo", "/table", "/present", "/history", "/tips"].map((page) => `/adsumudi${page}`),
  practice: { unit: "card", topic: ({ focus }) => focus && focusWords(focus) },
  storedFeats,
  monsters: MONSTERS,
  get modes() {
    return modes();
  },
  get pointRule() {
    return WORDS.pointRule;
  },
  get daily() {
    const { reached, aim, help } = WORDS.daily;
    return {
      reached: (score: number, outOf: number) => reached({ score, outOf }),
      aim,
      help,
      counters: "large" as const,
    };
  },
  get publicBoard() {
    return { ...WORDS.publicBoard, href: "/daily" };
  },
  load,
  bests: wordsOf("adsumudiBests"),
};

function Cover(): ReactNode {
  return (
    <CardFace
      bare
      className="size-full"
      centre={
        <span className="w-[118%] shrink-0">
          <WatchingMonster number={15} />
        </span>
      }
      places={[
        <Tile key={10} className="-rotate-6 -translate-y-[12%] scale-85">
          10
        </Tile>,
        <Tile key={2} className="rotate-12 scale-85" tone="main">
          2
        </Tile>,
        <Tile key={13} className="-rotate-8 translate-x-1/5 scale-85">
          13
        </Tile>,
        <Tile key={6} className="-translate-x-1/5 rotate-8 scale-85" tone="accent">
          6
        </Tile>,
        <Tile key={4} className="-rotate-12 scale-85">
          4
        </Tile>,
      ]}
    />
  );
}
