import type { ReactNode } from "react";
import { sum } from "@/lib/math/lists";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import type { BoardDescriptor } from "@/lib/play/descriptor";
import { Tile } from "@/lib/ui/tile";
import { load } from "./load";
import { MONSTERS } from "./monsters";

const WORDS = wordsOf("sumtateBox");
const MODES = wordsOf("sumtateModes");
const MOST_PAIRS_NAMED = 12;

export const sumtateDescriptor: BoardDescriptor<"sumtate"> = {
  family: "sumtate",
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
  colours: { light: { accent: "#09706b", tint: "#d3f1ec" }, dark: { accent: "#6fdcd0", tint: "#123c3f" } },
  href: "/sumtate",
  pages: ["/sumtate"],
  practice: { unit: "board", topic: ({ mode, pairs }) => (pairs ? pairsWords(pairs) : MODES[mode].name) },
  monsters: MONSTERS,
  get modes() {
    return { sumtate: { name: WORDS.name, result: (count: number) => WORDS.taken({ count }), contest: true as const } };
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
      counters: "small" as const,
    };
  },
  get publicBoard() {
    return { ...WORDS.publicBoard, href: "/daily" };
  },
  load,
  bests: wordsOf("sumtateBests"),
};

/** "5 + 6, 6 + 7", or "totals from 11 to 18" */
function pairsWords(pairs: readonly (readonly number[])[]): string {
  const [sums, totals] = [pairs.map((pair) => pair.join(" + ")), pairs.map(sum)];
  if (pairs.length <= MOST_PAIRS_NAMED) return listed(sums, "comma");
  return WORDS.totals({ least: Math.min(...totals), most: Math.max(...totals) });
}

/** 2, 5 and 7 are chosen to make 14. */
function Cover(): ReactNode {
  return (
    <div dir="ltr" className="grid size-full place-items-center [container-type:size]">
      <div className="grid grid-cols-3 place-items-center gap-[5cqmin] [--lift:2cqmin] [--outline:max(2px,0.9cqmin)] [--tile:26cqmin]">
        {[2, 9, 4, 8, 14, 5, 3, 7, 6].map((number, place) =>
          number === 14 ? (
            <Tile key={number} tone="accent" className="z-1 scale-140">
              {number}
            </Tile>
          ) : (
            <Tile
              key={number}
              shape="square"
              tone={[2, 5, 7].includes(number) ? "main" : "plain"}
              className={place % 2 === 0 ? "-rotate-6" : "rotate-4"}
            >
              {number}
            </Tile>
          ),
        )}
      </div>
    </div>
  );
}
