import type { ReactNode } from "react";
import { type Breed, EASE, HORN, INK, MIRROR, PINK, turn, USUAL_BREED } from "./monster-breed";
import { MonsterFace } from "./monster-face";
import { type Gaze, type Mood, POSES } from "./monster-moods";

/** A ring of soft tufts, a little wider at the bottom. */
export function outlineOf(tufts: number): string {
  const points = Array.from({ length: tufts + 1 }, (_, tuft) => {
    const angle = ((tuft + 0.5) / tufts) * 2 * Math.PI;
    const across = Math.sin(angle) * (74 - 5 * Math.cos(angle));
    return `${(100 + across).toFixed(1)} ${(109 - 73 * Math.cos(angle)).toFixed(1)}`;
  });
  const curve = Math.round(340 / tufts);
  return `M${points.join(`A${curve} ${curve} 0 0 1 `)}Z`;
}

/** What makes a player's own monster theirs. It moves with the body. */
export interface Outfit {
  /** The body's shape, in place of its tufts. */
  readonly outline: string;
  readonly behind: ReactNode;
  /** On the fur, under the face, in place of freckles and cheeks. */
  readonly markings: ReactNode;
  readonly inFront: ReactNode;
  readonly hidesForelock: boolean;
}

interface MonsterDrawingProps {
  readonly mood: Mood;
  readonly gaze?: Gaze;
  readonly breed?: Breed;
  readonly outfit?: Outfit;
  /** Up to four characters. */
  readonly text: string;
}

/** The shapes of the monster, for an SVG whose view box is 200 by 200. */
export function MonsterDrawing({ mood, gaze, breed = USUAL_BREED, outfit, text }: MonsterDrawingProps): ReactNode {
  const pose = POSES[mood];
  const [fur, shade, freckles] = breed.coat;
  const outline = outfit?.outline ?? outlineOf(breed.tufts);
  return (
    <g stroke={INK} strokeWidth={3.5} strokeLinecap="round" strokeLinejoin="round">
      {outfit?.behind}
      <Side breed={breed} raised={pose.arms[0]} />
      <g transform={MIRROR}>
        <Side breed={breed} raised={pose.arms[1]} />
      </g>
      {breed.head !== "spikes" && !outfit?.hidesForelock && (
        <path d="M88 40Q82 24 91 19Q94 27 98 28Q99 15 111 14Q107 24 112 40" fill={fur} />
      )}
      <path d={outline} fill={shade} />
      <g stroke="none">
        <path d={outline} fill={fur} transform="translate(100 34) scale(0.975 0.935) translate(-100 -34)" />
        {outfit?.markings ?? (
          <>
            <g fill={freckles}>
              <circle cx={100} cy={46} r={3.4} />
              <circle cx={91} cy={43} r={2} />
              <circle cx={108} cy={42} r={2.2} />
            </g>
            <ellipse cx={44} cy={98} rx={9} ry={6} fill={PINK} opacity={0.85} />
            <ellipse cx={156} cy={98} rx={9} ry={6} fill={PINK} opacity={0.85} />
          </>
        )}
      </g>
      <MonsterFace pose={pose} eyes={breed.eyes} gaze={gaze ?? pose.gaze} text={text} />
      {outfit?.inFront}
    </g>
  );
}

/** The left horn or ear, arm and foot. The right ones are their mirror image. */
function Side({ breed, raised }: { readonly breed: Breed; readonly raised: number }): ReactNode {
  const [, shade] = breed.coat;
  return (
    <>
      <Headgear {...breed} />
      <path
        d="M31 122C29 135 27 146 27 154C27 167 46 167 46 154L46 122Z"
        fill={shade}
        className={EASE}
        style={turn(raised, 37, 124)}
      />
      <path d="M62 172C50 180 47 195 60 195H81C90 195 90 184 87 176Z" fill={shade} />
      <path d="M62 195v-5M72 195v-5" strokeWidth={2.5} />
    </>
  );
}

function Headgear({ head, coat: [fur] }: Breed): ReactNode {
  switch (head) {
    case "horns":
      return (
        <>
          <path d="M48 60C31 48 28 28 37 11C44 27 57 33 72 40Z" fill={HORN} />
          <path d="M36 39Q42 38 46 32M43 51Q53 49 58 40" fill="none" stroke="#d9920b" strokeWidth={2.5} />
        </>
      );
    case "ears":
      return (
        <>
          <circle cx={44} cy={45} r={23} fill={fur} />
          <circle cx={44} cy={45} r={12} fill={PINK} stroke="none" />
        </>
      );
    case "tall-ears":
      return (
        <>
          <path d="M54 58C34 38 30 4 46 3C62 2 78 26 78 46Z" fill={fur} />
          <path d="M60 46C48 34 44 15 49 14C56 14 67 30 68 42Z" fill={PINK} stroke="none" />
        </>
      );
    case "feelers":
      return (
        <>
          <path d="M70 46Q66 24 48 18" fill="none" strokeWidth={5} />
          <circle cx={44} cy={16} r={11} fill={HORN} />
        </>
      );
    case "spikes":
      return <path d="M36 78L20 50L50 56L50 22L74 42L85 8L102 40Z" fill={HORN} />;
  }
}
