"use client";

import type { ReactNode } from "react";
import type { Hint } from "@/lib/games/adsumudi/hint";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { Value } from "@/lib/play/adsumudi/arithmetic";
import { CardFace } from "@/lib/play/adsumudi/card-face";
import { HintWords } from "@/lib/play/adsumudi/hint-words";
import { Monster } from "@/lib/ui/monster";
import { Tile, TileGap } from "@/lib/ui/tile";

const WORDS = wordsOf("replayBoards");

export interface AdsumudiPicture {
  readonly game: "adsumudi";
  readonly target: number;
  /** By place, as `printFraction` prints them. A tile that was merged into another leaves a gap. */
  readonly tiles: readonly (string | null)[];
  readonly lit: number | null;
  /** The working, or the answers so far, as they are shown. */
  readonly lines: readonly string[];
  readonly hint?: Hint;
}

export function Board({ picture: { target, tiles, lit } }: { readonly picture: AdsumudiPicture }): ReactNode {
  return (
    <CardFace
      role="img"
      aria-label={WORDS.board({
        target,
        tiles: listed(
          tiles.filter((tile) => tile !== null),
          "comma",
        ),
      })}
      centre={<Monster number={target} label={null} className="w-full **:animate-none!" />}
      places={tiles.map((tile, place) =>
        tile === null ? (
          <TileGap key={place} />
        ) : (
          <Tile key={place} tone={place === lit ? "main" : "plain"} digits={tile.length}>
            <Value of={tile} />
          </Tile>
        ),
      )}
    />
  );
}

export function Notes({ picture }: { readonly picture: AdsumudiPicture }): ReactNode {
  return (
    <>
      {picture.hint && <p>{WORDS.quoted({ hint: <HintWords hint={picture.hint} target={picture.target} /> })}</p>}
      {picture.lines.length > 0 && (
        <p className="wrap-anywhere text-sm text-soft">{WORDS.soFar({ lines: listed(picture.lines, "semicolon") })}</p>
      )}
    </>
  );
}
