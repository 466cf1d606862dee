import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import type { BoardDescriptor } from "@/lib/play/descriptor";
import { amount } from "@/lib/ui/amount";
import { Tile } from "@/lib/ui/tile";
import { load } from "./load";
import { MONSTERS } from "./monsters";
import { MODE_WORDS, pairsWords } from "./words";

export const sumtateDescriptor: BoardDescriptor<"sumtate"> = {
  family: "sumtate",
  name: "Sumtate",
  aim: "Make the sum. Clear the board.",
  facts: "Adding · 1 or 2 players",
  Cover,
  colours: { light: { accent: "#09706b", tint: "#d3f1ec" }, dark: { accent: "#6fdcd0", tint: "#123c3f" } },
  href: "/sumtate",
  pages: ["/sumtate"],
  practice: { unit: "board", topic: ({ mode, pairs }) => (pairs ? pairsWords(pairs) : MODE_WORDS[mode].name) },
  monsters: MONSTERS,
  modes: { sumtate: { name: "Sumtate", result: (score) => `${amount(score, "tile")} taken`, contest: true } },
  pointRule: "A point for each tile that you take with no help.",
  daily: {
    unit: "tiles",
    aim: "Everyone has the same board, and targets of their own. Take all that you can.",
    help: "Stuck? Ask for help. Only the tiles that you take without it are ranked.",
    counters: "small",
  },
  publicBoard: { rule: "Tiles of the daily board, taken without help.", href: "/daily", label: "Today’s board" },
  load,
  bests: wordsOf("sumtateBests"),
};

/** 2, 5 and 7 are chosen to make 14. */
function Cover(): ReactNode {
  return (
    <div className="grid size-full place-items-center [container-type:size]">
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
