import type { CSSProperties } from "react";
import { LANDS, type Land } from "@/lib/learning/path/stop";
import { FRAMES, mapHeight, onMap, type Point, type Shape } from "./drawing/geometry";

/** Puts an element's top left corner where `placed` says, on whichever drawing is shown. No language mirrors it. */
export const AT_PLACE = "absolute top-(--tall-y) left-(--tall-x) wide-map:top-(--wide-y) wide-map:left-(--wide-x)";

/** The place of a land's sign, or of one of its stops, counted from 0. */
export function placed(land: Land, what: "sign" | number): CSSProperties {
  const on = (shape: Shape): [string, string][] => {
    const { width, sign, stops } = FRAMES[shape];
    const point: Point | undefined = what === "sign" ? sign : stops[what];
    if (!point) throw new Error(`The map has room for only ${stops.length} stops in ${land}.`);
    const [x, y] = onMap(shape, point, LANDS.indexOf(land), LANDS.length);
    return [
      [`--${shape}-x`, `${((100 * x) / width).toFixed(2)}%`],
      [`--${shape}-y`, `${((100 * y) / mapHeight(shape, LANDS.length)).toFixed(3)}%`],
    ];
  };
  return Object.fromEntries([...on("tall"), ...on("wide")]);
}
