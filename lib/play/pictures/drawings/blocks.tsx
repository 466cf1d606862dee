import type { ReactNode } from "react";
import type { Blocks, Cube } from "@/lib/learning/pictures/drawings";
import { APPEARS, Counter, Hop, Label, Moves, Sheet } from "./sheet";
import { DRAWING_WORDS as WORDS } from "./words";

/** A cube's side, and how far apart the rods and the loose ones lie. */
const [CUBE, ROD_PITCH, ONE_PITCH] = [18, 24, 23];
const [TOP, BETWEEN] = [4, 40];

/** Rods stand in fives, as the ones lie, so that they can be counted at a glance. */
const alongRods = (rod: number): number => (rod + 0.5) * ROD_PITCH + 7 * Math.floor(rod / 5);

export function BlocksDrawing({ rods, cubes, swap, counted }: Blocks): ReactNode {
  const rodsWidth = alongRods(rods - 1) + ROD_PITCH / 2;
  const tensWidth = Math.max(84, rodsWidth);
  const onesLeft = tensWidth + BETWEEN;
  const width = onesLeft + 5 * ONE_PITCH + 2;
  const rodX = (rod: number): number => (tensWidth - rodsWidth) / 2 + alongRods(rod);
  const placeOf = ({ rod, place }: Cube): { x: number; y: number } =>
    rod === null
      ? {
          x: onesLeft + ((place % 5) + 0.5) * ONE_PITCH,
          y: 56 + Math.floor(place / 5) * ONE_PITCH + (place < 10 ? 0 : 12),
        }
      : { x: rodX(rod), y: TOP + (place + 0.5) * CUBE };

  const count = (isLoose: boolean, taken: boolean): number =>
    cubes.filter((cube) => (cube.rod === null) === isLoose && cube.taken === taken).length / (isLoose ? 1 : 10);
  const [tens, takenTens, ones, takenOnes] = [
    count(false, false),
    count(false, true),
    count(true, false),
    count(true, true),
  ];
  const description = [
    WORDS.rods({ count: tens + takenTens }),
    takenTens > 0 && WORDS.crossedOut({ count: takenTens }),
    WORDS.cubes({ count: ones + takenOnes }),
    takenOnes > 0 && WORDS.crossedOut({ count: takenOnes }),
  ];
  const size = Math.max(20, width / 17);
  const labelY = TOP + 10 * CUBE + size;
  return (
    <Sheet width={width} height={labelY + size * 0.7} description={description.filter(Boolean).join(" ")} note={null}>
      {swap && <Swap into={swap.into} rodX={rodX(swap.rod)} onesLeft={onesLeft} />}
      {cubes.map((cube, at) => (
        <Moves key={at} {...placeOf(cube)} turn={cube.place % 10}>
          <Counter square tone={cube.tone} taken={cube.taken} size={CUBE} />
        </Moves>
      ))}
      <Label x={tensWidth / 2} y={labelY} size={size}>
        {counted ? WORDS.countedTens({ count: tens }) : WORDS.tens}
      </Label>
      <Label x={onesLeft + 2.5 * ONE_PITCH} y={labelY} size={size}>
        {counted ? WORDS.countedOnes({ count: ones }) : WORDS.ones}
      </Label>
    </Sheet>
  );
}

interface SwapProps {
  readonly into: "ten" | "ones";
  readonly rodX: number;
  readonly onesLeft: number;
}

/** The outline of where the ten cubes were, and an arrow to where they are. */
function Swap({ into, rodX, onesLeft }: SwapProps): ReactNode {
  const [byRod, byOnes] = [rodX + CUBE / 2 + 6, onesLeft + ONE_PITCH / 2];
  const was =
    into === "ones"
      ? { x: rodX - CUBE / 2, y: TOP, width: CUBE, height: 10 * CUBE }
      : { x: onesLeft + 2, y: 56 - CUBE / 2, width: 4 * ONE_PITCH + CUBE, height: ONE_PITCH + CUBE };
  return (
    <g className={APPEARS}>
      <rect {...was} rx={3} fill="none" strokeWidth={1.5} strokeDasharray="4 5" className="stroke-soft" />
      <Hop from={into === "ones" ? byRod : byOnes} to={into === "ones" ? byOnes : byRod} y={40} rise={16} />
    </g>
  );
}
