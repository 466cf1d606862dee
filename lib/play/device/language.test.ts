import { beforeEach, expect, test } from "vitest";
import { ENGLISH, pathIn } from "@/lib/platform/language/languages";
import frozen from "@/tests/fixtures/device/language-1.json";
import { newChild, openTab } from "@/tests/support/family";
import { openPage } from "@/tests/tiny-game/device";
import { adoptLanguage, chooseLanguage, chosenLanguage, pathForPlayer, unsentLanguage } from "./language";
import { LANGUAGE_SCRIPT } from "./language-script";
import { setPlaying } from "./playing";

beforeEach(async () => void (await openPage()));

const ORIGIN = "http://reckon.invalid";

/** Where the script leads from an English page, if anywhere. */
function ledTo(address: string, languages: string[], storage: unknown = localStorage, referrer = "") {
  let to = null;
  const location = Object.assign(new URL(address, ORIGIN), { replace: (next) => (to = next) });
  const page = { location, navigator: { languages }, localStorage: storage, document: { referrer }, stop() {} };
  new Function(...Object.keys(page), LANGUAGE_SCRIPT)(...Object.values(page));
  return to;
}

test.each([
  ["/", ["es-MX", "en"], "/es"],
  ["/map/?stop=2#top", ["fr", "ar-EG", "es"], "/ar/map/?stop=2#top"],
  ["/escape", ["es"], "/es/escape"],
  ["/", ["en-US", "es"], null],
  ["/", ["fr"], null],
  ["/ar/unknown", ["es"], null],
  ["/en/map", ["es"], null],
])("with no choice made, %s in a browser set to %j leads to %s", (address, languages, to) => {
  expect(ledTo(address, languages)).toBe(to);
});

test("choices that were stored by the first version to have them still hold, each for its own player", () => {
  for (const [key, value] of Object.entries(frozen.localStorage)) localStorage.setItem(key, value);
  const ledTos = ["", "amara", "ben"].map((id) => {
    setPlaying(id);
    return [ledTo("/map", ["ar"]), pathForPlayer("/map")];
  });
  expect(ledTos).toEqual([
    ["/es/map", "/es/map"],
    ["/ar-arab/map", "/ar-arab/map"],
    // Ben has made no choice, so he gets the guest's.
    ["/es/map", "/map"],
  ]);
  expect(unsentLanguage("amara")).toBe("ar-arab");
});

test("English can be chosen in any browser, and a newer version's language is passed over", () => {
  setPlaying("");
  chooseLanguage("", "en");
  expect(ledTo("/", ["es"])).toBeNull();
  chooseLanguage("", "tlh");
  expect(ledTo("/", ["es"])).toBe("/es");
});

test("where storage is blocked, only an arrival from outside follows the browser", () => {
  expect([ledTo("/", ["es"], null), ledTo("/", ["es"], null, `${ORIGIN}/es`)]).toEqual(["/es", null]);
});

test("the server's choice is taken only once it has heard the latest that was made here", () => {
  chooseLanguage("cleo", "es");
  adoptLanguage("cleo", "ar");
  chooseLanguage("cleo", "en");
  adoptLanguage("cleo", "es", "es");
  expect([chosenLanguage("cleo").id, unsentLanguage("cleo")]).toEqual(["en", "en"]);
  adoptLanguage("cleo", "en", "en");
  adoptLanguage("cleo", "ar");
  expect([chosenLanguage("cleo").id, unsentLanguage("cleo")]).toEqual(["ar", undefined]);
});

test("a family's player takes their language from the guest, into a file, and to the pupil who claims them", async () => {
  chooseLanguage("", "ar");
  const otter = await newChild("Brave Otter", true);
  const { openPlayer, savePlayer } = await import("@/lib/play/family/transfer");
  const file = await savePlayer(otter.id);
  await otter.removePlayer(otter.id);
  expect(chosenLanguage(otter.id)).toBeUndefined();
  await openPlayer(file);
  await (await openTab("dev")).claimPlayer(otter.id);
  expect([chosenLanguage(otter.id), unsentLanguage("dev")]).toEqual([undefined, "ar"]);
}, 60_000);

test("the copy of English that a server component hands to the chooser still leads to an address with no language", () => {
  expect(pathIn({ ...ENGLISH }, "/es/map?stop=2")).toBe("/map?stop=2");
});
