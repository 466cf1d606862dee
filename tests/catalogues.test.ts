// The catalogues, held to each other and to the source.
import { TYPE } from "@formatjs/icu-messageformat-parser";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "@/lib/platform/language/languages";
import { blanksIn, readCatalogues } from "@/scripts/steps/catalogues.js";
import { importsIn, readSources, waysFrom } from "@/scripts/steps/imports.js";
import { findPageWords } from "@/scripts/steps/page-words.js";
import { parsed, sectionsNamedIn, wordsRead, writtenText } from "./support/shown-text";

const flat = (group, prefix = "") =>
  Object.entries(group).flatMap(([key, part]) =>
    typeof part === "string" ? [[prefix + key, part]] : flat(part, `${prefix}${key}.`),
  );

const catalogues = readCatalogues();
const english = new Map(flat(catalogues.en));
const sources = readSources();
/** The command, the log, the database and the JSON API speak English. */
const IN_ENGLISH = /^(db|lib\/operate|app\/api)\//;
const files = Object.entries(sources).map(([path, source]) => parsed(path, source));
const exported = new Map(
  files.flatMap((file) => sectionsNamedIn(file).filter(([name]) => file.source.includes(`export const ${name}`))),
);

/** A sentence needs `zero` and `many` only for some nouns. */
const OPTIONAL_FORMS = ["zero", "many"];
const EXACT_FORMS = { one: "=1", two: "=2" };

function faultsOf(message, original, language) {
  const names = (text) =>
    [...new Set(blanksIn(text).map(({ type, value }) => (type === TYPE.tag ? `<${value}>` : value)))].sort().join(" ");
  const blanks = blanksIn(message);
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  const lacking = blanks
    .filter(({ type, pluralType }) => type === TYPE.plural && pluralType === "cardinal")
    .flatMap(({ options }) => forms.filter((form) => !options[form] && !options[EXACT_FORMS[form]]))
    .filter((form) => !OPTIONAL_FORMS.includes(form));
  return [
    message === "" && "is empty",
    names(message) !== names(original) && `should have the blanks "${names(original)}"`,
    blanks.some(({ type }) => [TYPE.select, TYPE.date, TYPE.time].includes(type)) && "has a select, date or time",
    /[^\P{Nd}0-9]/u.test(message) && "has digits other than 0 to 9",
    ...lacking.map((form) => `lacks the plural form "${form}"`),
  ].filter(Boolean);
}

test("each language has a catalogue, and each catalogue a language", () => {
  expect(new Set(LANGUAGES.map(({ catalogue }) => catalogue))).toEqual(new Set(Object.keys(catalogues)));
});

describe.each(Object.keys(catalogues))("messages/%s.json", (language) => {
  const messages = new Map(flat(catalogues[language]));

  test("has each message, and no other", () => {
    const missing = [...english.keys()].filter((key) => !messages.has(key));
    const extra = [...messages.keys()].filter((key) => !english.has(key));
    expect({ missing, extra }).toEqual({ missing: [], extra: [] });
  });

  test("has the right blanks and plural forms", () => {
    const faults = [...messages].flatMap(([key, message]) =>
      faultsOf(message, english.get(key) ?? message, language).map((fault) => `${key} ${fault}`),
    );
    expect(faults).toEqual([]);
  });
});

test.each(Object.keys(catalogues).filter((name) => name !== "en"))("%s has no sentence left in English", (language) => {
  const isSentence = (text) => /[a-z]{2} [a-z]{2,} [a-z]{2}/i.test(text);
  expect(flat(catalogues[language]).filter(([key, text]) => isSentence(text) && text === english.get(key))).toEqual([]);
});

const hardCoded = (file) => writtenText(file, /Reckon/g);
const unread = (keys, reads) => {
  const read = new Set(reads.map(({ key }) => key));
  return keys.filter((key) => {
    const parts = key.split(".");
    // A string's own methods, such as `length`, are read as if they were keys.
    return (
      !parts.some((_, end) => read.has(parts.slice(0, end + 1).join("."))) &&
      !reads.some((each) => each.key.startsWith(`${key}.`))
    );
  });
};

describe("the source", () => {
  const reads = files.flatMap((file) => wordsRead(file, exported));

  test("has no text of its own for a person to read", () => {
    const found = files.filter(({ path }) => !IN_ENGLISH.test(path)).flatMap(hardCoded);
    expect(found, "Move it to the catalogues, or say above it: // Not translated: why.").toEqual([]);
  });

  test("reads every message", () => expect(unread([...english.keys()], reads)).toEqual([]));

  test("reads none as a file loads, when there is no reader", () => {
    expect(reads.filter(({ atLoad }) => atLoad).map(({ place }) => place)).toEqual([]);
  });

  test("names no side where reading's direction is meant", () => {
    const PHYSICAL = /["`\s:]-?(m[lr]-|p[lr]-|text-(left|right)\b|(border|rounded)-[lr]\b)(?!\S*safe-area)\S*/g;
    expect(files.flatMap(({ path, source }) => (source.match(PHYSICAL) ?? []).map((name) => path + name))).toEqual([]);
  });
});

describe("a browser", () => {
  const { pages, sectionsFrom } = findPageWords(sources);
  const imports = importsIn(sources).filter(({ typesOnly }) => !typesOnly);

  test("gets the words of each script that it loads later", () => {
    const workers = imports.filter(({ how }) => how === "worker").map(({ to }) => to);
    const later = imports.filter(({ how, from }) => how === "later" && !/^(db|lib\/operate)\//.test(from));
    const bare = later.filter(({ from, to }) => {
      const [, name] = /([\w-]+)\.tsx?$/.exec(to) ?? [];
      const isBare = new RegExp(`(?<!withWords\\(\\s*|typeof )import\\("[^"]*/${name}"\\)`).test(sources[from]);
      return isBare && sectionsFrom([to]).length > 0;
    });
    expect(bare.map(({ from, to }) => `${from} → ${to}`)).toEqual([]);
    expect(workers.length).toBeGreaterThan(0);
    const inWorkers = [
      ...waysFrom(
        workers,
        imports.filter(({ how }) => how !== "worker"),
      ),
    ];
    const reading = inWorkers.filter(([path]) => sources[path]?.includes('wordsOf("'));
    expect(
      reading.map(([, way]) => way.join(" → ")),
      "A worker has no words",
    ).toEqual([]);
  });

  test("gets the words of each teacher's page, though it loads no new document", () => {
    const reached = Object.keys(sources).filter((path) =>
      /\/(teach\/.*(page|.layout)|teach\/page|sign-in\/adult\/page)\.tsx$/.test(path),
    );
    expect(reached.length).toBeGreaterThan(20);
    expect(reached.filter((path) => !sources[path].includes("export default withOwnWords("))).toEqual([]);
  });

  test("gets only its page's own words", () => {
    expect(pages["/[language]/page"]).toContain("todayBox");
    expect(pages["/[language]/adsumudi/solo/page"]).not.toContain("todayBox");
    // Only the server reads these.
    expect(Object.values(pages).flat()).not.toContain("forSchools");
  });
});

describe("the checks", () => {
  test.each([
    "<p>cards</p>",
    '<a aria-label="close" />',
    '<p>{won ? "You win!" : null}</p>',
    "`and more to go`",
    '({ title: "Skills" })',
    'new Refused("full", "That class is full.")',
  ])("find the text in %s", (code) => expect(hardCoded(parsed("a.tsx", `const a = ${code};`))).toHaveLength(1));

  test.each([
    '<p className="flex grow">{WORDS.title}</p>',
    'key === "Enter"',
    'new Error("A seat is missing")',
    '{\n// Not translated: the JSON API.\nmessage: "No such route." }',
  ])("pass over %s", (code) => expect(hardCoded(parsed("a.tsx", `const a = ${code};`))).toEqual([]));

  test("find a message that is not read, and one that is read too soon", () => {
    const source = 'const W = wordsOf("s"); const a = W.early; const b = (c) => [W.used, W.group[c]];';
    const reads = wordsRead(parsed("a.ts", source), new Map());
    expect(unread(["s.early", "s.used", "s.group.any", "s.spare", "t.used"], reads)).toEqual(["s.spare", "t.used"]);
    expect(reads.filter(({ atLoad }) => atLoad).map(({ key }) => key)).toEqual(["s.early"]);
  });

  test.each([
    ["{n, plural, one {a} other {b}}", 'lacks the plural form "two"'],
    ["{count}", 'should have the blanks "n"'],
    ["{n} ٣", "has digits other than 0 to 9"],
  ])("find that the Arabic %s %s", (message, fault) => expect(faultsOf(message, "{n}", "ar")).toContain(fault));
});
