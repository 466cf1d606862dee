// How a row of the access table is written. Each file in ./rows exports `rows`, and is found by itself.
import type { Scene } from "./scene";

export const CALLERS = ["guest", "pupil", "classmate", "teacher", "otherTeacher"] as const;
export type Caller = (typeof CALLERS)[number];

export const ANYONE: Caller[] = [...CALLERS];
export const ADULTS: Caller[] = ["teacher", "otherTeacher"];
export const TEACHER: Caller[] = ["teacher"];

/** Valid input, aimed at the first pupil and their class. It may put what it needs into `scene.db` first. */
type Aim<Input> = (scene: Scene, caller: Caller) => Input | Promise<Input>;

interface Options {
  /** The input holds a secret, such as a card's, that entitles whoever has it to the class's or the pupil's data. */
  bySecret?: boolean;
  /** What it is meant to show to anyone that it lets in. */
  shows?: (scene: Scene) => string[];
  /** For an answer that refuses without an error: whether its text shows that the caller was let in. */
  letIn?: (text: string) => boolean;
  /** For what answers those whom it lets in with a redirect or an error: that status. */
  status?: number;
}

export interface Row extends Options {
  kind: "action" | "page" | "route";
  name: string;
  allowed: Caller[];
  aim: Aim<unknown>;
}

/** `action("teach/makeClass", ADULTS, () => ({ name: "Oak", timeZone }))` is in app/[language]/teach/actions.ts. */
export function action(name: string, allowed: Caller[], aim: Aim<unknown> = () => ({}), options: Options = {}): Row {
  return { kind: "action", name, allowed, aim, ...options };
}

/** `page("/teach/[id]", TEACHER)`. Unless the row gives an address, `[id]` is the class's. */
export function page(name: string, allowed: Caller[], aim?: Aim<string>, options: Options = {}): Row {
  return { kind: "page", name, allowed, aim: aim ?? (({ classId }) => name.replace("[id]", classId)), ...options };
}

/** `route("POST /api/v1/sync", ANYONE, () => ({ body }))`. Its `path` is found as a page's is. */
export function route(
  name: string,
  allowed: Caller[],
  aim: Aim<{ path?: string; body?: unknown }> = () => ({}),
  options: Options = {},
): Row {
  return { kind: "route", name, allowed, aim, ...options };
}
