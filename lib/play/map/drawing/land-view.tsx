import type { ReactNode } from "react";
import type { Land } from "@/lib/learning/path/stop";
import { SCENES } from "./scenes";
import { oval, Wash } from "./strokes";
import { MapKit, type Placed, Things } from "./things";

// biome-ignore format: a row of things is easier to place than a line for each
const SIGHTS: Readonly<Record<Land, readonly Placed[]>> = {
  "pebble-beach": [
    ["lighthouse", 50, 160, 0.75], ["gulls", 350, 50, 0.8], ["palm", 375, 150, 0.75], ["redHut", 335, 165, 0.65],
    ["crab", 85, 196, 0.6], ["starfish", 362, 198, 0.55], ["tealHut", -55, 165, 0.65], ["pebbles", 455, 180, 0.7],
  ],
  "bridge-valley": [
    ["windmill", 52, 160, 0.8], ["oak", 385, 145, 0.7], ["cottage", 345, 160, 0.7], ["sheep", 75, 192, 0.7],
    ["sheep", 350, 195, 0.6], ["appleTree", -45, 170, 0.8], ["oak", 460, 175, 0.9],
  ],
  "array-woods": [
    ["pine", 25, 150, 1.1], ["appleTree", 72, 165, 0.9], ["toadstool", 45, 192, 0.8], ["pine", 380, 145, 1.2],
    ["camp", 350, 178, 0.6], ["goldTree", -45, 170], ["appleTree", 455, 175],
  ],
  "fraction-falls": [
    ["falls", 52, 165, 0.45], ["rainbow", 352, 110, 0.5], ["stack", 370, 160, 0.65], ["fern", 325, 185, 0.7],
    ["blossom", -55, 170, 0.9], ["blossom", 455, 175],
  ],
  "times-peaks": [
    ["mountain", 55, 150, 0.7], ["flag", 55, 25, 0.5], ["mountain", 360, 145, 0.55], ["chalet", 350, 172, 0.65],
    ["snowyPine", 40, 185, 0.65], ["snowyPine", -50, 175, 0.9], ["snowMonster", 455, 180, 0.8],
  ],
  "puzzle-sky": [
    ["castle", 345, 110, 0.55], ["redBalloon", 50, 125, 0.8], ["star", 95, 40, 0.7], ["goldPiece", 70, 190, 0.55],
    ["cloud", 350, 200, 0.7], ["planet", -55, 90, 0.8], ["tealBalloon", 460, 120, 0.6],
  ],
};

/** For a screen that is tall enough to have sky to spare. */
const CLOUDS: readonly Placed[] = [
  ["cloud", 25, -10, 0.6],
  ["cloud", 370, 10, 0.5],
];

/** A glimpse of one land, with room in the middle for a monster. Its sky and ground run out of its box, to be clipped. */
export function LandView({ land }: { readonly land: Land }): ReactNode {
  const { ground, far, skyline } = SCENES[land];
  return (
    <>
      <MapKit only={[...CLOUDS, ...SIGHTS[land]]} />
      <svg
        data-map
        aria-hidden="true"
        viewBox="0 0 400 200"
        preserveAspectRatio="xMidYMax meet"
        className="pointer-events-none absolute inset-0 -z-1 size-full overflow-visible plain:hidden motion-safe:animate-appear"
      >
        <Wash of="air" d="M-800-1600H1200V200H-800z" />
        <Wash of={skyline ? far : "cloud"} d={`M-800 118${"q100-44 200 0t200 0".repeat(5)}V900H-800z`} />
        <Wash of={ground} d={`M-700 142${"q100-24 200 0t200 0".repeat(5)}V900H-700z`} />
        <Wash of="road" d={oval(200, 184, 84, 13)} />
        <g className="hidden [@media(height>=46rem)]:inline">
          <Things placed={CLOUDS} />
        </g>
        <Things placed={SIGHTS[land]} />
      </svg>
    </>
  );
}
