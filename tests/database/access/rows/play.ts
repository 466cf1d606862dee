import { ANYONE, page, route } from "../row";

const CARD = "numbers=10,2,13,6,4&target=15";

export const rows = [
  ...["/", "/offline", "/sumtate", "/match-and-mix", "/solve", "/solve/offline", "/cards"].map((name) =>
    page(name, ANYONE),
  ),
  ...["", "/schools", "/missing"].map((name) => page(`/site${name}`, ANYONE)),
  page("/[...unknown]", [], () => "/nowhere"),
  route("GET /words/[language]/[file]", ANYONE, () => ({ path: "/words/es/every-section.json" })),
  page("/practice", ANYONE),
  page("/questions", ANYONE),
  page("/today", ANYONE),
  page("/show", ANYONE),
  page("/facts", ANYONE),
  page("/map", ANYONE),
  page("/family", ANYONE),
  page("/monsters", ANYONE),
  ...["", "/solo", "/table", "/present", "/history", "/tips"].map((name) => page(`/adsumudi${name}`, ANYONE)),
  page("/cards/[id]", ANYONE, () => "/cards/17"),
  route("GET /manifest.webmanifest", ANYONE),
  route("GET /serwist/[path]", ANYONE, () => ({ path: "/serwist/sw.js" })),
  route("GET /api/v1/health", ANYONE),
  route("GET /api/v1/adsumudi/cards", ANYONE),
  route("GET /api/v1/adsumudi/solve", ANYONE, () => ({ path: `/api/v1/adsumudi/solve?${CARD}` })),
  route("GET /api/v1/adsumudi/check", ANYONE, () => ({ path: `/api/v1/adsumudi/check?${CARD}&expression=2` })),
  ...["GET", "POST", "PUT", "PATCH", "DELETE"].map((method) =>
    route(`${method} /api/[[...path]]`, [], () => ({ path: "/api/v1/pupils" })),
  ),
];
