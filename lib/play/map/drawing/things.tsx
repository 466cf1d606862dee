import type { ReactNode } from "react";
import { HIGHLAND_THINGS } from "./highland-things";
import { LOWLAND_THINGS } from "./lowland-things";
import { Paints, paint } from "./paints";

const THINGS = { ...LOWLAND_THINGS, ...HIGHLAND_THINGS };

export type Placed = readonly [thing: keyof typeof THINGS, x: number, y: number, scale?: number, degrees?: number];

/** The paints, and one copy of each thing, or `only` of some. A page that draws any of the map needs this once. */
export function MapKit({ only }: { readonly only?: readonly Placed[] }): ReactNode {
  const things = Object.entries(THINGS).filter(([name]) => !only || only.some(([thing]) => thing === name));
  return (
    <>
      <Paints />
      <svg aria-hidden="true" className="hidden">
        <defs>
          {things.map(([name, drawing]) => (
            <g
              key={name}
              id={`map-${name}`}
              stroke={paint("ink")}
              strokeWidth={2.2}
              strokeLinejoin="round"
              strokeLinecap="round"
            >
              {drawing}
            </g>
          ))}
        </defs>
      </svg>
    </>
  );
}

/** Later ones are drawn in front. */
export function Things({ placed }: { readonly placed: readonly Placed[] }): ReactNode {
  return placed.map(([thing, x, y, scale = 1, degrees]) => (
    <use
      key={`${thing} ${x} ${y}`}
      href={`#map-${thing}`}
      transform={`translate(${x} ${y}) scale(${scale})${degrees ? ` rotate(${degrees})` : ""}`}
    />
  ));
}
