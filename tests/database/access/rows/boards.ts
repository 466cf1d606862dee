import { ANYONE, page } from "../row";

export const rows = [
  page("/me", ANYONE),
  page("/leaderboards", ["pupil", "classmate", "teacher"], ({ classId }) => `/leaderboards?class=${classId}`, {
    letIn: (text) => text.includes("Hornbeam"),
  }),
];
