import { expect, test } from "vitest";
import { scannedPath } from "./scanned-path";

const SITE = "https://maths.oak.example";

test.each(["/sign-in/card#a-B_9", "/sign-in/card?next=/today#a-B_9", "/room/BCDFG"])(
  "this site's %s is followed, in any language",
  (path) => {
    for (const language of ["", "/es", "/ar-arab"]) expect(scannedPath(SITE + language + path, SITE)).toBe(path);
  },
);

test.each(["card", "card?next=/today"])("%s keeps the way back to the page that asked for a sign-in", (card) => {
  expect(scannedPath(`${SITE}/sign-in/${card}#a-B_9`, SITE, "?next=/me")).toBe("/sign-in/card?next=/me#a-B_9");
});

test.each([
  "https://maths.elm.example/room/BCDFG",
  "http://maths.oak.example/room/BCDFG",
  `${SITE}.other.example/room/BCDFG`,
  `${SITE}@other.example/room/BCDFG`,
  `${SITE}:8443/room/BCDFG`,
  `${SITE}//other.example/room/BCDFG`,
  `${SITE}/room/../teach`,
  `${SITE}/room/BCDFG?next=/teach`,
  `${SITE}/sign-in/card`,
  `${SITE}/sign-in/card?next=/teach#a-B_9`,
  `${SITE}/teach`,
  `${SITE}/es//other.example/room/BCDFG`,
  `${SITE}es/room/BCDFG`,
  "/room/BCDFG",
  "javascript:alert(1)",
  "",
])("%j is not followed", (text) => {
  expect(scannedPath(text, SITE)).toBeNull();
});
