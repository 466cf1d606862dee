import type { ReactNode } from "react";
import type { Card } from "@/lib/games/fraction-card";
import { POINTS_FOR_LAYING } from "@/lib/games/match-and-mix/state";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import type { BoardDescriptor } from "@/lib/play/descriptor";
import { CardPiece } from "./cards/card-piece";
import { load } from "./load";
import { MONSTERS } from "./monsters";

const WORDS = wordsOf("matchAndMixBox");

export const matchAndMixDescriptor: BoardDescriptor<"match-and-mix"> = {
  family: "match-and-mix",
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
  colours: { light: { accent: "#b5341c", tint: "#ffe0d6" }, dark: { accent: "#ffab94", tint: "#4a2428" } },
  href: "/match-and-mix",
  pages: ["/match-and-mix"],
  practice: { unit: "game", topic: ({ pack, kinds }) => (kinds?.length ? listed(kinds) : WORDS.topics[pack]) },
  monsters: MONSTERS,
  get modes() {
    return { "match-and-mix": { name: WORDS.name, contest: true as const } };
  },
  get pointRule() {
    return WORDS.pointRule({ points: POINTS_FOR_LAYING });
  },
  get publicBoard() {
    return { ...WORDS.publicBoard, href: "/join" };
  },
  load,
  bests: wordsOf("matchAndMixBests"),
};

const CARDS: readonly (readonly [card: Card, look: string])[] = [
  ["square:1/2", "col-start-2 row-start-1 rotate-4"],
  ["circle:1/3", "col-start-1 row-start-2 -rotate-6"],
  ["bar:1/3", "col-start-2 row-start-2"],
  ["triangle:1/3", "col-start-3 row-start-2 rotate-6"],
  ["pentagon:1/5", "col-start-2 row-start-3 -rotate-4"],
];

/** A row that matches, across a column that mixes. */
function Cover(): ReactNode {
  return (
    <div dir="ltr" className="grid size-full place-items-center [container-type:size]">
      <div className="grid w-[92cqmin] grid-cols-3 gap-[3cqmin] [--lift:1.4cqmin] [--outline:max(2px,0.8cqmin)]">
        {CARDS.map(([card, look]) => (
          <CardPiece key={card} card={card} className={look} />
        ))}
      </div>
    </div>
  );
}
