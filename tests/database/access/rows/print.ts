import { page, TEACHER } from "../row";

export const rows = [
  page("/teach/[id]/print", TEACHER),
  ...["deck", "packs", "parents"].map((printout) => page(`/teach/[id]/print/${printout}`, TEACHER)),
  page("/teach/[id]/print/worksheets", TEACHER, undefined, { status: 307, letIn: (text) => text.includes("seed=") }),
];
