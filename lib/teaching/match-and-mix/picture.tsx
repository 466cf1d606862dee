"use client";

import { X } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import type { Card } from "@/lib/games/fraction-card";
import type { Laid, Place } from "@/lib/games/match-and-mix/arrangement";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { CardPiece } from "@/lib/play/match-and-mix/cards/card-piece";
import { describeCard } from "@/lib/play/pictures/card-drawing";
import { BOARD_FRAME } from "@/lib/teaching/narrator";
import { classNames } from "@/lib/ui/class-names";

const WORDS = wordsOf("replayBoards");

export interface MatchAndMixPicture {
  readonly game: "match-and-mix";
  readonly table: readonly Laid[];
  readonly held: Card | null;
  /** Where a card has just been laid or, if the place is empty, where the held card was wrongly tried. */
  readonly lit: Place | null;
}

/** So that a few cards are not drawn huge. */
const FEWEST_ACROSS = 4;

export function Board({ picture: { table, held, lit } }: { readonly picture: MatchAndMixPicture }): ReactNode {
  const isLit = ({ x, y }: Place): boolean => x === lit?.x && y === lit.y;
  const tried = lit && held && !table.some(isLit) ? { ...lit, card: held } : null;
  const cards = tried ? [...table, tried] : table;
  const [xs, ys] = [cards.map(({ x }) => x), cards.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const across = Math.max(FEWEST_ACROSS, Math.max(...xs) - left + 1, Math.max(...ys) - top + 1);
  const box = ({ x, y }: Place): CSSProperties => ({
    gridArea: `${y - top + 1} / ${x - left + 1}`,
    width: `${80 / across - 1.5}cqw`,
  });
  const said = table.map(({ x, y, card }) =>
    WORDS.place({ row: y - top + 1, column: x - left + 1, card: describeCard(card) }),
  );
  return (
    <div className={classNames(BOARD_FRAME, "[--lift:2px]")}>
      <div className="flex h-[15cqw] w-full items-center justify-between gap-2 text-sm">
        <span>{WORDS.rule}</span>
        {held && (
          <span className="flex items-center gap-2">
            {WORDS.holding}
            <CardPiece role="img" aria-label={describeCard(held)} card={held} className="w-[15cqw]" />
          </span>
        )}
      </div>
      <div
        role="img"
        aria-label={said.length > 0 ? WORDS.onTable({ cards: listed(said, "semicolon") }) : WORDS.emptyTable}
        dir="ltr"
        className="m-auto grid gap-[1.5cqw]"
      >
        {cards.map((laid) => (
          <CardPiece
            key={`${laid.x} ${laid.y}`}
            card={laid.card}
            style={box(laid)}
            className={classNames(
              "relative",
              isLit(laid) && (tried ? "outline-dashed outline-4 outline-bad" : "outline-4 outline-yellow"),
            )}
          >
            {laid === tried && <X className="-top-2 -inset-e-2 absolute size-5 rounded-full bg-bad text-on-accent" />}
          </CardPiece>
        ))}
      </div>
    </div>
  );
}
