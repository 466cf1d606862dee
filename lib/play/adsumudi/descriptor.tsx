import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import type { BoardDescriptor } from "@/lib/play/descriptor";
import { amount } from "@/lib/ui/amount";
import { Tile } from "@/lib/ui/tile";
import { WatchingMonster } from "@/lib/ui/watching-monster";
import { CardFace } from "./card-face";
import { load, storedFeats } from "./load";
import { MONSTERS } from "./monsters";
import { focusWords } from "./practice/words";

const teamResult = (score: number): string => `Your team scored ${score}`;

export const adsumudiDescriptor: BoardDescriptor<"adsumudi"> = {
  family: "adsumudi",
  name: "Adsumudi",
  aim: "Feed the monster its number.",
  facts: "+ − × ÷ · 1 to 8 players",
  Cover,
  colours: { light: { accent: "#6a3fd6", tint: "#e9e0ff" }, dark: { accent: "#c4adff", tint: "#30205f" } },
  href: "/adsumudi/solo",
  links: {
    forPlayers: [
      { href: "/adsumudi/table", label: "Adsumudi with friends" },
      { href: "/solve", label: "Hints for any card" },
      { href: "/adsumudi", label: "How to play" },
      { href: "/adsumudi/history", label: "My cards" },
      { href: "/cards", label: "All the cards" },
    ],
    forTeachers: [{ href: "/adsumudi/present", label: "Lesson starter" }],
  },
  pages: ["", "/solo", "/table", "/present", "/history", "/tips"].map((page) => `/adsumudi${page}`),
  practice: { unit: "card", topic: ({ focus }) => focus && focusWords(focus) },
  storedFeats,
  monsters: MONSTERS,
  modes: {
    "adsumudi-solo": { name: "Adsumudi", result: (score) => `${amount(score, "card")} solved` },
    "adsumudi-race": { name: "Adsumudi Race", result: (score) => `${amount(score, "card")} taken`, contest: true },
    "adsumudi-minute": { name: "Minute to Win It", contest: true, wholeClass: "usual" },
    "adsumudi-collaborative": {
      name: "Adsumudi as a team",
      inClass: "Collaborative Adsumudi",
      result: teamResult,
      wholeClass: "offered",
    },
    "adsumudi-around-the-world": { name: "Around the World", result: teamResult, wholeClass: "offered" },
  },
  pointRule: "A point for each number in your answer, with no help. Each card counts once.",
  daily: {
    unit: "levels",
    aim: "One card, four levels. Make its target with 2, 3, 4 and 5 numbers.",
    help: "Stuck? Take a hint. Only the levels that you solve before it are ranked.",
    counters: "large",
  },
  publicBoard: { rule: "Levels of the daily card, solved without a hint.", href: "/daily", label: "Today’s card" },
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
