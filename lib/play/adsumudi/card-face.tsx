import type { ComponentProps, ReactNode } from "react";
import type { Stars as StarCount } from "@/lib/games/adsumudi/card";
import { classNames } from "@/lib/ui/class-names";
import type { Gaze } from "@/lib/ui/monster-moods";
import { Stars } from "@/lib/ui/stars";

/** Percentages across and down the card. */
type Spot = readonly [number, number];

const MIDDLE: Spot = [50, 53];

/** Clockwise, by how many places there are. */
// biome-ignore format: one line is one layout
const SPOTS: Readonly<Record<number, readonly Spot[]>> = {
  2: [[14, 42], [86, 42]],
  3: [[50, 15], [81, 81], [19, 81]],
  4: [[18, 26], [82, 26], [82, 81], [18, 81]],
  5: [[50, 15], [85.5, 39], [77, 83], [23, 83], [14.5, 39]],
};

export function spotOf(place: number, places: number): Spot {
  return SPOTS[places]?.[place] ?? MIDDLE;
}

/** The way the monster must look to watch a place. */
export function gazeAt(place: number, places: number): Gaze {
  const [across, down] = spotOf(place, places);
  return { x: across - MIDDLE[0], y: down - MIDDLE[1] };
}

interface CardFaceProps extends ComponentProps<"div"> {
  /** Two to five. A `Tile`, `TileButton` or `TileGap` takes the right size; anything else should be `size-full`. */
  readonly places: readonly ReactNode[];
  /** The monster, or a `size-full` button that holds it. */
  readonly centre: ReactNode;
  /** Puts the centre after the places for the keyboard, as a form needs. */
  readonly centreLast?: boolean;
  readonly stars?: StarCount | null;
  /** Opposite the stars: the card's number, say. */
  readonly corner?: ReactNode;
  /** Leaves out the card itself, for pieces that stand on something else. */
  readonly bare?: boolean;
  /** Must give it both a width and a height: it is a square as wide as its parent, unless given. */
  readonly className?: string;
}

/**
 * A card, with everything on it scaled to its shorter side. Children, such as confetti, are laid over it.
 * Where tiles are tapped, `--least-tile` keeps them from shrinking with it.
 */
export function CardFace({
  places,
  centre,
  centreLast = false,
  stars,
  corner,
  bare = false,
  className = "aspect-square w-full",
  children,
  ...card
}: CardFaceProps): ReactNode {
  const middle = (
    <Place spot={MIDDLE} className="size-[52cqmin]">
      {centre}
    </Place>
  );
  return (
    <div data-game="adsumudi" dir="ltr" className={classNames("relative", className)} {...card}>
      {/* A container whose height comes from a flex column measures as nothing; one that is pinned to it does not. */}
      <div className="absolute inset-0 [container-type:size]">
        <div
          className={classNames(
            "absolute inset-0 bottom-(--lift) [--lift:max(2px,1.4cqmin)] [--outline:max(1.5px,0.75cqmin)] [--tile:max(22cqmin,var(--least-tile,0px))]",
            !bare && "piece rounded-[7cqmin] bg-tint",
          )}
        >
          {stars && (
            <Stars count={stars} className="absolute top-[4cqmin] inset-s-[4cqmin] text-[max(0.625rem,5.2cqmin)]" />
          )}
          {corner && (
            <div className="absolute top-[3.5cqmin] inset-e-[4.5cqmin] font-display font-semibold text-[max(0.75rem,4.6cqmin)] text-soft">
              {corner}
            </div>
          )}
          <div className="absolute inset-0 m-auto max-h-[116cqmin] max-w-[124cqmin]">
            {!centreLast && middle}
            {places.map((content, place) => (
              <Place key={place} spot={spotOf(place, places.length)} className="size-(--tile) text-[10cqmin]">
                {content}
              </Place>
            ))}
            {centreLast && middle}
          </div>
          {children}
        </div>
      </div>
    </div>
  );
}

interface PlaceProps {
  readonly spot: Spot;
  readonly className: string;
  readonly children: ReactNode;
}

function Place({ spot: [across, down], className, children }: PlaceProps): ReactNode {
  return (
    <div
      className={classNames("-translate-1/2 absolute flex items-center justify-center", className)}
      style={{ left: `${across}%`, top: `${down}%` }}
    >
      {children}
    </div>
  );
}
