import type { ReactNode } from "react";
import type { Stars } from "@/lib/games/adsumudi/card";
import { type Layout, sizeOf, type Tile } from "@/lib/games/adsumudi/tiles";
import { isMiss, verdictOf, type Work } from "@/lib/games/adsumudi/work";
import { wordsOf } from "@/lib/platform/language/words";
import { classNames } from "@/lib/ui/class-names";
import { Confetti } from "@/lib/ui/confetti";
import { KeyCap } from "@/lib/ui/key-cap";
import { Monster } from "@/lib/ui/monster";
import type { Mood } from "@/lib/ui/monster-moods";
import { useSound } from "@/lib/ui/sound";
import { TileButton, TileGap } from "@/lib/ui/tile";
import { useLasted } from "@/lib/ui/use-lasted";
import { Value } from "../arithmetic";
import { CardFace, gazeAt } from "../card-face";
import { makeCardWords } from "../card-picture";
import { type Advice, answeringTile, hintedPlaces, placeToFeed } from "./reading";
import type { Choosing } from "./use-choosing";

const WORDS = wordsOf("adsumudiBoard");

const CHEWING_TIME = 900;

/** By place. */
export const TILE_KEYS: readonly string[] = ["A", "B", "C", "D", "E"];
export const FEED_KEY = "F";

interface WorkCardProps {
  readonly work: Work;
  readonly layout: Layout;
  readonly advice: Advice | null;
  readonly choosing: Choosing;
  readonly stars: Stars | null;
  readonly disabled: boolean;
  /** Whether to show each piece's key, where there is room and likely to be a keyboard. */
  readonly keyed: boolean;
}

/** The card, with tiles to tap and a monster to feed. */
export function WorkCard({ work, layout, advice, choosing, stars, disabled, keyed }: WorkCardProps): ReactNode {
  const { choice } = choosing;
  const verdict = verdictOf(work);
  const solved = verdict?.ok === true;
  const chewing = !useLasted(CHEWING_TIME, solved);
  const chosen = choice.stage === "none" ? [] : choice.stage === "result" ? [choice.left, choice.right] : [choice.left];
  const watched = chosen.at(-1) ?? (work.reply?.kind === "merged" ? work.merges.at(-1)?.left : undefined);
  const hinted = hintedPlaces(advice);
  const ready = placeToFeed(advice) !== undefined;
  const eaten = answeringTile(work, layout);
  useSound("step", work.merges.length);
  useSound("miss", Number(verdict !== null && isMiss(verdict)));

  function mood(): Mood {
    if (solved) return chewing ? "chewing" : "happy";
    if (verdict && isMiss(verdict) && choice.stage === "none") return "shrug";
    if (ready) return "hungry";
    return work.reply?.kind === "hinted" && choice.stage === "none" ? "thinking" : "idle";
  }

  return (
    <CardFace
      role="group"
      aria-label={WORDS.card}
      data-read={makeCardWords(work.card)}
      className="size-full [--least-tile:min(44px,27cqmin)]"
      stars={stars}
      centre={
        <button
          type="button"
          data-monster
          aria-label={WORDS.monster({ target: work.card.target })}
          disabled={disabled}
          aria-keyshortcuts={keyed ? FEED_KEY : undefined}
          onClick={choosing.tapMonster}
          className="size-full rounded-full disabled:cursor-default"
        >
          <Monster
            number={work.card.target}
            mood={mood()}
            gaze={watched === undefined ? undefined : gazeAt(watched, layout.tiles.length)}
            label={null}
          />
          {keyed && <PieceKey letter={FEED_KEY} across="left-1/2 -translate-x-1/2" />}
        </button>
      }
      places={layout.tiles.map((tile, place) =>
        tile && tile !== eaten ? (
          <TileButton
            key={tile.place}
            data-place={place}
            tone={sizeOf(tile) > 1 ? "accent" : "plain"}
            digits={digitsOf(tile)}
            aria-pressed={chosen.includes(place)}
            aria-description={hinted.includes(place) ? WORDS.hinted : undefined}
            aria-keyshortcuts={keyed ? TILE_KEYS[place] : undefined}
            disabled={disabled}
            onClick={() => choosing.tapTile(place)}
            className={classNames(hinted.includes(place) && "outline-4 outline-accent outline-dashed outline-offset-4")}
          >
            <span key={sizeOf(tile)} className="motion-safe:animate-pop">
              <Value of={tile.value} />
            </span>
            {keyed && <PieceKey letter={TILE_KEYS[place]} across="inset-e-0" />}
          </TileButton>
        ) : (
          <TileGap key="gap" data-place={place} />
        ),
      )}
    >
      {solved && <Confetti />}
    </CardFace>
  );
}

/** The letter is drawn by the style sheet, so that a tile's text is still just its number. */
function PieceKey({ letter, across }: { readonly letter: string | undefined; readonly across: string }): ReactNode {
  const look =
    "absolute bottom-0 pointer-coarse:hidden text-[max(0.75rem,3.6cqmin)] @max-[24rem]:hidden [@container(max-height:22rem)]:hidden";
  return (
    <KeyCap aria-hidden data-key={letter} className={classNames(look, across, "after:content-[attr(data-key)]")} />
  );
}

function digitsOf({ value }: Tile): number {
  return Math.max(`${value.numerator}`.length, `${value.denominator}`.length);
}
