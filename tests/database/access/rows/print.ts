import { action, page, TEACHER } from "../row";

export const rows = [
  page("/teach/[id]/print", TEACHER),
  ...["deck", "packs", "parents"].map((printout) => page(`/teach/[id]/print/${printout}`, TEACHER)),
  page("/teach/[id]/print/worksheets", TEACHER, undefined, { status: 307, letIn: (text) => text.includes("seed=") }),
  ...["notePrinted", "forgetPrinted"].map((name) =>
    action(`teach/[id]/print/parents/${name}`, TEACHER, ({ classId, pupilId }) => ({
      classId,
      shown: [{ pupilId, since: Date.now() - 60_000, until: Date.now() }],
    })),
  ),
  action("teach/[id]/print/parents/setLanguage", TEACHER, ({ classId, pupilId }) => ({
    classId,
    pupilId,
    language: "es",
  })),
];
