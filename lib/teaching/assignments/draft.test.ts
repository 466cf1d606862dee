import { expect, test } from "vitest";
import { settableSchema } from "@/lib/learning/settable";
import { titleOfWork } from "@/lib/play/work-title";
import { readTypedCards } from "@/lib/teaching/adsumudi/practice";
import { setPracticeAddress, setPracticeFor } from "@/lib/teaching/practice-address";
import CHECKS from "@/tests/fixtures/assignments/checks.json";
import OF_THE_PATH from "@/tests/fixtures/assignments/path.json";
import OF_GAMES from "@/tests/fixtures/assignments/practices.json";
import OF_QUESTIONS from "@/tests/fixtures/assignments/questions.json";
import OF_STOPS from "@/tests/fixtures/assignments/stop-deals.json";
import { draftOf, readDraft, readSuggestion, whyUnsettable } from "./draft";

const FROZEN = [...OF_GAMES, ...OF_QUESTIONS, ...OF_STOPS, ...OF_THE_PATH, ...CHECKS];

test("every frozen practice still opens, can be dealt, and has its title", () => {
  const practices = FROZEN.map((stored) => settableSchema.parse(stored));
  expect(practices).toEqual(FROZEN);
  expect(practices.map(whyUnsettable)).toEqual(FROZEN.map(() => null));
  expect(practices.map(titleOfWork)).toEqual([
    "Adsumudi",
    "Adsumudi",
    "Adsumudi: 7 × 8",
    "Adsumudi: the 7 and 8 tables",
    "Adsumudi: dividing",
    "Adsumudi: using brackets",
    "Adsumudi: adding with a carry",
    "Adsumudi: taking away across a ten",
    "Adsumudi: your teacher’s cards",
    "Sumtate: Gentle",
    "Match and Mix: equivalent fractions",
    "Match and Mix: 1/4 and 1/5",
    "Questions: a warm-up",
    "Questions: 7 × 8, 6 + 9, taking away across a ten",
    "Questions: The 2, 5 and 10 tables",
    "Sumtate: 5 + 6, 6 + 7",
    "Adsumudi: adding with a carry",
    "Adsumudi: working backwards",
    "Adsumudi: making ones",
    "Stop 2: Make ten",
    "Today’s session",
    "Show what you know: The other tables to 10 × 10",
    "Show what you know: Taking away the right way round",
    "Show what you know: Adding with a carry",
    "Show what you know: The order of operations",
    "Show what you know: Equivalent fractions (1/2 and 1/3)",
  ]);
});

test.each(FROZEN)("a finding's practice comes through the form unchanged: %j", (practice) => {
  const address = new URL(setPracticeAddress("maple", ["ben", "stranger"], practice), "http://localhost");
  const suggestion = readSuggestion(Object.fromEntries(address.searchParams), [{ id: "amara" }, { id: "ben" }]);
  expect(suggestion.pupilIds).toEqual(["ben"]);
  expect(readDraft(draftOf(suggestion.practice)).practice).toEqual(practice);
});

test.each([
  { amount: 7, hints: false, weekly: true },
  { amount: 50, hints: true, weekly: false },
])("work that is set again keeps its terms: %j", (terms) => {
  const address = new URL(setPracticeAddress("maple", [], FROZEN[0], terms), "http://localhost");
  const { practice, amount, hints, weekly } = readSuggestion(Object.fromEntries(address.searchParams), []);
  expect({ ...readDraft(draftOf(practice, amount)), hints, weekly }).toEqual({ practice: FROZEN[0], ...terms });
});

test.each(["", "0", "51", "2.5", "many"])("an address's amount of %j gives way to the usual one", (amount) => {
  expect(draftOf(FROZEN[0], readSuggestion({ amount }, []).amount).amount).toBe("10");
});

test("thousands of pupils fit in an address, and come through it", () => {
  const roll = Array.from({ length: 5000 }, (_, place) => ({ id: crypto.randomUUID(), position: 90_000 + place }));
  const pupilIds = roll.flatMap(({ id }, place) => (place % 3 === 0 ? [] : id));
  const address = setPracticeFor({ taught: { id: "maple" }, roll }, pupilIds, FROZEN[0]);
  expect(address.length).toBeLessThan(1200);
  const query = Object.fromEntries(new URL(address, "http://localhost").searchParams);
  expect(readSuggestion(query, roll).pupilIds).toEqual(pupilIds);
});

test("an address with no pupils is for the class, and one that was cut short is noticed", () => {
  expect(readSuggestion({}, [{ id: "ben" }])).toEqual({
    practice: null,
    pupilIds: null,
    hints: true,
    garbled: false,
  });
  expect(readSuggestion({ pupils: "", practice: '{"game":"ads' }, [{ id: "ben" }])).toMatchObject({
    pupilIds: null,
    garbled: true,
  });
});

test.each([
  ["2 3 = 5\n\n2 3 = 7", {}, "Line 3: 7 cannot be made from 2 and 3."],
  ["2 3 50 = 6", { level: "medium" }, "Line 1: 6 cannot be made from 2, 3 and 50 using at least 3 numbers."],
  ["2 3 = 6", { operators: ["+", "-"] }, "Line 1: 6 cannot be made from 2 and 3 with only + and −."],
  ["2 3 = 5\r\n2 3 5", {}, "Line 2: Write the numbers, one = and the target"],
  [" \n", {}, "Type a card"],
  ["2 3 = 5\n".repeat(51), {}, "That is 51 cards."],
])("typed cards are refused with the line and the reason (%#)", (text, demands, message) => {
  expect(readTypedCards(text, demands)).toContain(message);
});

test("work is refused at a level that its cards cannot be played at, since it could never be finished", () => {
  const cards = [FROZEN[8].focus.cards[0], { numbers: [2, 3], target: 5 }];
  const practice = { game: "adsumudi", focus: { kind: "cards", cards } };
  expect(whyUnsettable(practice)).toBeNull();
  expect(whyUnsettable({ ...practice, level: "hard" })).toContain("cannot be played at Hard. Choose Easy");
});

test.each(["2.5", "2,5", "1.000", "-2", "two", ""])("an amount of “%s” is refused", (amount) => {
  const draft = draftOf({ game: "path", stop: "count-on" });
  expect(readDraft({ ...draft, amount: "2" })).toMatchObject({ amount: 2 });
  expect(readDraft({ ...draft, amount })).toBe(readDraft({ ...draft, amount: "0" }));
});
