"use client";

import type { ReactNode } from "react";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { BOARD_FRAME } from "@/lib/teaching/narrator";
import { Tile, TileGap } from "@/lib/ui/tile";

const WORDS = wordsOf("replayBoards");

export interface SumtatePicture {
  readonly game: "sumtate";
  readonly target: number | null;
  readonly board: readonly (number | null)[];
  readonly lit: readonly number[];
  readonly score: number;
}

export function Board({ picture: { target, board, lit, score } }: { readonly picture: SumtatePicture }): ReactNode {
  const tiles = board.filter((tile) => tile !== null);
  return (
    <div className={BOARD_FRAME}>
      <p className="flex w-full justify-between px-2 font-display font-semibold text-lg">
        <span>{target === null ? WORDS.noTarget : WORDS.target({ target })}</span>
        <span>{WORDS.score({ score })}</span>
      </p>
      <div
        role="img"
        aria-label={tiles.length > 0 ? WORDS.onBoard({ tiles: listed(tiles, "comma") }) : WORDS.emptyBoard}
        dir="ltr"
        className="grid grid-cols-6 gap-[2cqw] [--lift:2px] [--tile:12.5cqw]"
      >
        {board.map((tile, square) =>
          tile === null ? (
            <TileGap key={square} shape="square" />
          ) : (
            <Tile
              key={square}
              shape={lit.includes(square) ? "round" : "square"}
              tone={lit.includes(square) ? "main" : "plain"}
            >
              {tile}
            </Tile>
          ),
        )}
      </div>
    </div>
  );
}
