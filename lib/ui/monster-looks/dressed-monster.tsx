/** A player's own monster. It brings every part's drawing with it, so pages for play load it on demand, by `Portrait`. */
import { type ReactNode, useId } from "react";
import { classNames } from "../class-names";
import { EASE, INK } from "../monster-breed";
import { MonsterDrawing, type Outfit, outlineOf } from "../monster-drawing";
import { SOCKETS } from "../monster-face";
import { type Mood, POSES } from "../monster-moods";
import { BACKS } from "./backs";
import { BODY_SHAPES } from "./bodies";
import { COATS } from "./coats";
import { EYEWEAR } from "./eyewear";
import { FOOTWEAR } from "./footwear";
import { HATS } from "./hats";
import { HELD } from "./held";
import type { Look, PartIn } from "./look";

/** Leaves room for the tallest hat and the widest wings, so that the body is the same size whatever it wears. */
const WITH_ROOM = "translate(18 22) scale(0.82)";

interface DressedMonsterProps {
  readonly look: Look;
  readonly mood?: Mood;
  /** Sets its width. It is always square. */
  readonly className?: string;
}

export function DressedMonster({ look, mood = "idle", className = "w-full" }: DressedMonsterProps): ReactNode {
  const clip = useId();
  const shape = BODY_SHAPES[look.body];
  const { colours = shape.coat, pattern = null } = look.coat ? COATS[look.coat] : {};
  const outline = shape.outline ?? outlineOf(shape.tufts);
  const outfit: Outfit = {
    outline,
    hidesForelock: Boolean(look.hat ?? shape.outline),
    behind: look.back && BACKS[look.back](colours),
    markings: pattern && (
      <>
        <clipPath id={clip}>
          <path d={outline} />
        </clipPath>
        <g clipPath={`url(#${clip})`}>{pattern}</g>
        <path d={outline} fill="none" stroke={INK} />
      </>
    ),
    inFront: (
      <>
        {look.feet && FOOTWEAR[look.feet]}
        {look.face && EYEWEAR[look.face](SOCKETS[shape.eyes])}
        {look.hat && HATS[look.hat]}
        {look.hand && <InHand part={look.hand} raised={POSES[mood].arms[0]} fur={colours[1]} />}
      </>
    ),
  };
  return (
    <span data-look={Object.values(look).join(" ")} className={classNames("block aspect-square shrink-0", className)}>
      <svg
        viewBox="0 0 200 200"
        aria-hidden
        className={classNames("size-full origin-[50%_93%] select-none overflow-visible", POSES[mood].motion)}
      >
        <g transform={WITH_ROOM}>
          <MonsterDrawing mood={mood} breed={{ ...shape, coat: colours }} outfit={outfit} text="" />
        </g>
      </svg>
    </span>
  );
}

const SHOULDER = { x: 37, y: 124 };
const ARM = 32;

interface InHandProps {
  readonly part: PartIn<"hand">;
  /** Degrees that the arm is raised from hanging straight down. */
  readonly raised: number;
  readonly fur: string;
}

/** It goes where the hand goes, and stays nearly upright. A shield hides the hand. */
function InHand({ part, raised, fur }: InHandProps): ReactNode {
  const angle = (raised * Math.PI) / 180;
  const [x, y] = [SHOULDER.x - ARM * Math.sin(angle), SHOULDER.y + ARM * Math.cos(angle)].map(Math.round);
  return (
    <g className={EASE} style={{ transform: `translate(${x}px, ${y}px) rotate(${raised < 90 ? -11 : -3}deg)` }}>
      {HELD[part]}
      {part !== "shield" && <circle r={9.5} fill={fur} />}
    </g>
  );
}
