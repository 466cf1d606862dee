import { page, route, TEACHER } from "../row";

export const rows = [
  page("/teach/[id]", TEACHER),
  page("/teach/[id]/findings/[key]", TEACHER, ({ classId }) => `/teach/${classId}/findings/not-played`),
  page("/teach/[id]/live", TEACHER),
  route("GET /teach/[id]/live/now", TEACHER, ({ classId }) => ({ path: `/teach/${classId}/live/now` })),
  route("GET /teach/[id]/export/[table]", TEACHER, ({ classId }) => ({ path: `/teach/${classId}/export/pupils` })),
];
