import { page, TEACHER } from "../row";

export const rows = [page("/teach/[id]/skills", TEACHER)];
