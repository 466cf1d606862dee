// Puts what a page shows, and what the tally holds, into shapes that can be compared.
import { total } from "./tally";

export const byName = (pupils, read) => Object.fromEntries(pupils.map((pupil) => [pupil.name, read(pupil)]));
export const byRow = (rows, read) => Object.fromEntries(rows.map((row) => [row.pupil.givenName, read(row)]));
export const only = (keys: string, from) => Object.fromEntries(keys.split(" ").map((key) => [key, from[key]]));
export const pointsIn = (parts) => total(parts.map(({ points }) => points));
export const asDeed = ({ at, task, kind = task.kind, right, helped }) => ({ at: +new Date(at), kind, right, helped });
export const asPart = ({ recordId, game, beganAt, score, won, unaided, points = unaided }) => {
  return { record: recordId, mode: game, at: +beganAt, score, won, points };
};
export const shown = (part) => only("record mode at score won points", part);
