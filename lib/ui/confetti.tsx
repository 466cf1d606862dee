import { type CSSProperties, type ReactNode, useEffect } from "react";
import { classNames } from "./class-names";
import { Later } from "./later";
import { playSound } from "./sound";

const COLOURS = ["bg-yellow", "bg-brand", "bg-good", "bg-yellow", "bg-bad"];
const SHAPES = ["h-[1.4vmin] w-[3vmin] rounded-xs", "size-[2vmin] rounded-full", "size-[2vmin] rounded-xs"];
/** In radians. Turning by it scatters any number of scraps evenly, with no need for chance. */
const GOLDEN_ANGLE = 2.39996;

function flight(scrap: number, count: number): CSSProperties & Record<`--${string}`, string> {
  const reach = 14 + 32 * Math.sqrt(scrap / count);
  return {
    "--x": `${Math.round(Math.cos(scrap * GOLDEN_ANGLE) * reach)}vmin`,
    "--y": `${Math.round(Math.sin(scrap * GOLDEN_ANGLE) * reach - 8)}vmin`,
    "--spin": `${((scrap * 137) % 720) - 360}deg`,
    animationDelay: `${(scrap % 6) * 25}ms`,
  };
}

/** One burst over the nearest positioned parent, with its tune, when it mounts. Give it a new `key` to burst again. */
export function Confetti({ count = 40 }: { readonly count?: number }): ReactNode {
  useEffect(() => playSound("win"), []);
  return (
    <div aria-hidden className="pointer-events-none absolute inset-0 z-20 overflow-hidden motion-reduce:hidden">
      <Later>
        {[...Array(count).keys()].map((scrap) => (
          <span
            key={scrap}
            style={flight(scrap, count)}
            className={classNames(
              "absolute top-1/2 left-1/2 animate-confetti",
              COLOURS[scrap % COLOURS.length],
              SHAPES[scrap % SHAPES.length],
            )}
          />
        ))}
      </Later>
    </div>
  );
}
