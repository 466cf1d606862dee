import type { ReactNode } from "react";

/** The map's colours, by day and by night. Text is set on none of them but `air`. */
const DAY_AND_NIGHT = {
  ink: ["#2a2140", "#0b0716"],
  white: ["#ffffff", "#c5c4e6"],
  road: ["#fffaf0", "#8f84ad"],
  roadEdge: ["#2a214038", "#0b071670"],
  shadow: ["#2a21401f", "#0b071640"],
  window: ["#54478a", "#ffd75e"],
  red: ["#e8573c", "#b9483d"],
  gold: ["#ffc933", "#e3b23a"],
  pink: ["#ff9fb8", "#b96b94"],
  violet: ["#8a63e8", "#7657cf"],
  teal: ["#1fa39a", "#1b7f80"],
  wood: ["#b5793f", "#7a5238"],
  plank: ["#e6b877", "#a17c55"],
  stone: ["#c4bdd3", "#7d7699"],
  slate: ["#948bad", "#575075"],
  water: ["#7fd3ee", "#2b6aa3"],
  deep: ["#4db4e0", "#1f4d85"],
  foam: ["#eafaff", "#8fc1e6"],
  sand: ["#fce7b0", "#5c4f55"],
  dune: ["#f3d28a", "#4c4049"],
  meadow: ["#cfeb9b", "#35564a"],
  hill: ["#b0dc7f", "#2b493f"],
  wheat: ["#f7dc79", "#6d6a45"],
  moss: ["#93d3a2", "#1f4a48"],
  thicket: ["#6cbd8b", "#193d3e"],
  leaf: ["#58b862", "#368059"],
  pine: ["#23866b", "#1c6659"],
  clay: ["#ffd5bd", "#5d3949"],
  cliff: ["#f3a884", "#7a4650"],
  ledge: ["#dd8765", "#482b3d"],
  snow: ["#f0f5ff", "#4b5585"],
  drift: ["#d3dff7", "#3c4572"],
  crag: ["#93a2d6", "#333a6b"],
  air: ["#dcf2fc", "#272052"],
  sky: ["#d5c6ff", "#271c57"],
  zenith: ["#a68cf2", "#150f36"],
  cloud: ["#faf7ff", "#463a85"],
} as const;

export type Paint = keyof typeof DAY_AND_NIGHT;

export function paint(name: Paint): string {
  return `var(--map-${name})`;
}

function declared(time: 0 | 1): string {
  const paints = Object.entries(DAY_AND_NIGHT).map(([name, colours]) => `--map-${name}:${colours[time]}`);
  return `[data-map]{${paints.join(";")}}`;
}

/** For any element with `data-map`. On the root, paints that come late would restyle the whole page. */
export function Paints(): ReactNode {
  // Not translated: a style sheet.
  return <style>{`${declared(0)}@media screen and (prefers-color-scheme:dark){${declared(1)}}`}</style>;
}
