import type { ReactNode } from "react";
import { type Gaze, type Mood, POSES } from "./monster-moods";

// The monster is the same in both themes, and in our icons, where there is no style sheet.
const INK = "#231a38";
const FUR = "#8f66f2";
const SHADE = "#7548de";
const GLOW = "#b196fb";
const HORN = "#ffc933";
const PINK = "#ff8fb1";
const WHITE = "#ffffff";

const MIRROR = "matrix(-1 0 0 1 200 0)";
const EASE = "transition-transform duration-200 ease-out";

/** A ring of soft tufts, a little wider at the bottom. */
function coat(tufts: number): string {
  const points = Array.from({ length: tufts + 1 }, (_, tuft) => {
    const angle = ((tuft + 0.5) / tufts) * 2 * Math.PI;
    const across = Math.sin(angle) * (74 - 5 * Math.cos(angle));
    return `${(100 + across).toFixed(1)} ${(109 - 73 * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${points.join("A17 17 0 0 1 ")}Z`;
}
const COAT = coat(20);

const MOUTHS = {
  grin: "M55 108Q100 116 145 108Q153 107 152 117C150 150 129 167 100 167C71 167 50 150 48 117Q47 107 55 108Z",
  gape: "M55 106Q100 108 145 106Q154 106 154 117C153 154 130 173 100 173C70 173 47 154 46 117Q46 106 55 106Z",
  wonky:
    "M60 109Q100 104 140 108Q151 109 151 124C152 152 142 163 126 162Q100 159 76 166C58 169 49 152 49 126Q49 111 60 109Z",
} as const;

interface MonsterDrawingProps {
  readonly mood: Mood;
  readonly gaze?: Gaze;
  /** Up to four characters. */
  readonly text: string;
}

/** The shapes of the monster, for an SVG whose view box is 200 by 200. */
export function MonsterDrawing({ mood, gaze, text }: MonsterDrawingProps): ReactNode {
  const pose = POSES[mood];
  const { x, y } = gaze ?? pose.gaze;
  const reach = 7 / Math.max(1, Math.hypot(x, y));
  const look = `translate(${(x * reach).toFixed(1)}px, ${(y * reach).toFixed(1)}px)`;
  return (
    <g
      stroke={INK}
      strokeWidth={3.5}
      strokeLinecap="round"
      strokeLinejoin="round"
      className={`origin-bottom ${pose.motion}`}
    >
      <Limbs raised={pose.arms[0]} />
      <g transform={MIRROR}>
        <Limbs raised={pose.arms[1]} />
      </g>
      <path d="M88 40Q82 24 91 19Q94 27 98 28Q99 15 111 14Q107 24 112 40" fill={FUR} />
      <path d={COAT} fill={SHADE} />
      <g stroke="none">
        <path d={COAT} fill={FUR} transform="translate(100 34) scale(0.975 0.935) translate(-100 -34)" />
        <g fill={GLOW}>
          <circle cx={100} cy={46} r={3.4} />
          <circle cx={91} cy={43} r={2} />
          <circle cx={108} cy={42} r={2.2} />
        </g>
        <ellipse cx={44} cy={98} rx={9} ry={6} fill={PINK} opacity={0.85} />
        <ellipse cx={156} cy={98} rx={9} ry={6} fill={PINK} opacity={0.85} />
      </g>
      <path
        d="M64 54Q74 48 85 53"
        fill="none"
        strokeWidth={4.5}
        className={EASE}
        style={turn(-pose.brows[0], 74, 52)}
      />
      <path
        d="M117 57Q127 52 136 58"
        fill="none"
        strokeWidth={4.5}
        className={EASE}
        style={turn(pose.brows[1], 127, 56)}
      />
      {pose.eyes === "smiling" ? (
        <path d="M62 87Q76 66 90 87M113 88Q126 69 139 88" fill="none" strokeWidth={5.5} />
      ) : (
        <g className="origin-[100px_82px] motion-safe:animate-blink">
          <Eye x={77} y={80} radius={19} wide={pose.eyes === "wide"} look={look} />
          <Eye x={125} y={82} radius={16.5} wide={pose.eyes === "wide"} look={look} />
        </g>
      )}
      {pose.mouth === "shut" ? <FullMouth /> : <OpenMouth outline={MOUTHS[pose.mouth]} text={text} />}
    </g>
  );
}

function turn(degrees: number, x: number, y: number): { readonly transform: string } {
  return { transform: `translate(${x}px, ${y}px) rotate(${degrees}deg) translate(${-x}px, ${-y}px)` };
}

/** The left horn, arm and foot. The right ones are their mirror image. */
function Limbs({ raised }: { readonly raised: number }): ReactNode {
  return (
    <>
      <path d="M48 60C31 48 28 28 37 11C44 27 57 33 72 40Z" fill={HORN} />
      <path d="M36 39Q42 38 46 32M43 51Q53 49 58 40" fill="none" stroke="#d9920b" strokeWidth={2.5} />
      <path
        d="M31 122C29 135 27 146 27 154C27 167 46 167 46 154L46 122Z"
        fill={SHADE}
        className={EASE}
        style={turn(raised, 37, 124)}
      />
      <path d="M62 172C50 180 47 195 60 195H81C90 195 90 184 87 176Z" fill={SHADE} />
      <path d="M62 195v-5M72 195v-5" strokeWidth={2.5} />
    </>
  );
}

interface EyeProps {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly wide: boolean;
  readonly look: string;
}

function Eye({ x, y, radius, wide, look }: EyeProps): ReactNode {
  const pupil = radius * (wide ? 0.6 : 0.5);
  return (
    <>
      <circle cx={x} cy={y} r={radius} fill={WHITE} />
      <g stroke="none" className={EASE} style={{ transform: look }}>
        <circle cx={x} cy={y} r={pupil} fill={INK} />
        <circle cx={x + pupil * 0.35} cy={y - pupil * 0.38} r={pupil * 0.34} fill={WHITE} />
        <circle cx={x - pupil * 0.35} cy={y + pupil * 0.4} r={pupil * 0.15} fill={WHITE} />
      </g>
    </>
  );
}

function OpenMouth({ outline, text }: { readonly outline: string; readonly text: string }): ReactNode {
  const size = Math.min(50, 116 / Math.max(text.length, 1));
  return (
    <>
      <path d={outline} fill={INK} />
      <path d="M58 111.5L70 113L63.5 121ZM142 111.5L130 113L136.5 121Z" fill={WHITE} stroke={WHITE} strokeWidth={2.5} />
      {text === "" ? (
        <path d="M76 153C78 139 94 138 100 144C106 138 122 139 124 153Q100 165 76 153Z" fill={PINK} stroke="none" />
      ) : (
        <text
          x={100}
          y={138 + size * 0.35}
          fontSize={size}
          textAnchor="middle"
          fill={WHITE}
          stroke="none"
          className="font-display font-semibold"
        >
          {text}
        </text>
      )}
    </>
  );
}

function FullMouth(): ReactNode {
  return (
    <>
      <path d="M76 134L82 147L89 137ZM124 134L118 147L111 137Z" fill={WHITE} strokeWidth={2.5} />
      <path d="M62 126Q100 148 138 126M63 115Q53 124 58 137M137 115Q147 124 142 137" fill="none" strokeWidth={4.5} />
    </>
  );
}
