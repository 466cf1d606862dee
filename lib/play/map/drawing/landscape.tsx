import type { ReactNode } from "react";
import { LANDS, type Land } from "@/lib/learning/path/stop";
import { curveThrough, FOOT, FRAMES, HEAD, mapHeight, onMap, type Point, type Shape } from "./geometry";
import { paint } from "./paints";
import { SCENES, type Skyline } from "./scenes";
import { Line, repeated, Wash } from "./strokes";
import { Things } from "./things";

/** A land's ground runs on this far behind the skyline of the one below it. */
const OVERLAP = 140;

/** Each is 400 across, and ends as high as it began, so that it can be repeated. */
const SKYLINES: Readonly<Record<Skyline, string>> = {
  rolling: "c60-44 130-44 200-10s140 44 200 10",
  treetops:
    "a34 34 0 0 1 58-14a42 42 0 0 1 76 2a30 30 0 0 1 52 10a44 44 0 0 1 80-12a36 36 0 0 1 66 4a38 38 0 0 1 68 10",
  mesas: "h30l12-38h84l10 24h40l8 22h52l14-46h70l10 20h44l6 18h20",
  jagged: "l50-56 34 34 46-62 62 84 44-44 30 24 52-58 82 78",
};

const SHORE = "q50-26 100 0t100 0t100 0t100 0";

/** All that lies below an edge. `shift` slides the edge sideways, so that two of them do not run together. */
function below(edge: string, y: number, bottom: number, shift = 0): string {
  return `M${-shift} ${y}${edge.repeat(4)}V${bottom}H${-shift}z`;
}

/** Spread evenly but in no pattern, by steps of two irrational lengths. */
function scattered(mark: string, shape: Shape, top: number): string {
  const { width, height } = FRAMES[shape];
  const along = (step: number, length: number): number => Math.round((step % 1) * length);
  return repeated(
    Math.round((width * height) / 9000),
    (n) => `M${along(n * 0.7549, width)} ${top + along(n * 0.5698, height - top)}${mark}`,
  );
}

function Ground({ land, shape }: { readonly land: Land; readonly shape: Shape }): ReactNode {
  const { ground, far, skyline, mark } = SCENES[land];
  const { width, height } = FRAMES[shape];
  const bottom = height + OVERLAP;
  if (!skyline) {
    return (
      <>
        <linearGradient id={`map-${shape}-sky`} x2="0" y2="1">
          <stop stopColor={paint("zenith")} />
          <stop offset="0.75" stopColor={paint(ground)} />
        </linearGradient>
        <path d={`M0 ${-HEAD}H${width}V${bottom}H0z`} fill={`url(#map-${shape}-sky)`} />
        <g className="plain:hidden">
          <Line of={far} width={2} d={scattered(mark, shape, -HEAD)} />
        </g>
      </>
    );
  }
  return (
    <>
      <Wash of={far} d={below(SKYLINES[skyline], 50, bottom)} />
      <Wash of={ground} d={below(SKYLINES.rolling, 112, bottom, 170)} />
      <g className="plain:hidden">
        <Line of={far} width={3} d={scattered(mark, shape, 140)} />
      </g>
    </>
  );
}

function Sea({ shape }: { readonly shape: Shape }): ReactNode {
  const { width, height } = FRAMES[shape];
  const bottom = height + FOOT;
  return (
    <>
      <Wash of="foam" d={below(SHORE, height + 14, bottom)} />
      <Wash of="water" d={below(SHORE, height + 26, bottom, 14)} />
      <Wash of="deep" d={below(SHORE, height + 96, bottom, 90)} />
      <Line
        of="foam"
        width={3}
        d={repeated(width / 80, (n) => `M${n * 80 + 14} ${height + 58 + ((n * 41) % 96)}q7-6 14 0t14 0`)}
      />
    </>
  );
}

function River({ course }: { readonly course: readonly Point[] }): ReactNode {
  const d = curveThrough(course);
  return (
    <>
      <Line of="deep" width={48} d={d} />
      <Line of="water" width={40} d={d} />
      <Line of="foam" width={3} dashes="16 34" d={d} />
    </>
  );
}

/** From the shore, through every stop, to the castle's island. */
function Road({ shape }: { readonly shape: Shape }): ReactNode {
  const { width, height, stops, exit } = FRAMES[shape];
  const at = (point: Point, place: number): Point => onMap(shape, point, place, LANDS.length);
  const start = at([width - exit[0], height - 16], 0);
  const way = LANDS.flatMap((_, place) => [...stops, exit].map((point) => at(point, place)));
  const d = curveThrough([start, ...way]);
  return (
    <>
      <Line of="roadEdge" width={36} d={d} />
      <Line of="road" width={30} d={d} />
      <Line of="roadEdge" width={4} dashes="1 15" d={d} />
    </>
  );
}

/** The whole map, without its stops or any words. It needs a `MapKit` on the page. */
export function Landscape({ shape, className }: { readonly shape: Shape; readonly className: string }): ReactNode {
  const inEachLand = (draw: (land: Land, place: number) => ReactNode): ReactNode =>
    LANDS.map((land, place) => (
      <g key={land} transform={`translate(${onMap(shape, [0, 0], place, LANDS.length)}) scale(${(-1) ** place} 1)`}>
        {draw(land, place)}
      </g>
    )).reverse();
  return (
    <svg
      data-map
      aria-hidden="true"
      viewBox={`0 0 ${FRAMES[shape].width} ${mapHeight(shape, LANDS.length)}`}
      strokeLinecap="round"
      className={className}
    >
      {inEachLand((land, place) => {
        const { river, things } = SCENES[land][shape];
        return (
          <>
            <Ground land={land} shape={shape} />
            {place === 0 && <Sea shape={shape} />}
            <g className="plain:hidden">
              {river && <River course={river} />}
              <Things placed={things} />
            </g>
          </>
        );
      })}
      <Road shape={shape} />
      {inEachLand((land) => (
        <g className="plain:hidden">
          <Things placed={SCENES[land][shape].overRoad ?? []} />
        </g>
      ))}
    </svg>
  );
}
