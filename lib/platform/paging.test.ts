import { expect, test } from "vitest";
import { range } from "@/lib/math/lists";
import { isLong, PAGE_ROWS, pageOf } from "./paging";

const nameOf = (name) => name;
const names = [...range(1, 2 * PAGE_ROWS).map((number) => `Pupil ${number}`), "Chloé O’Neil"];

test("the pages hold each row once, in order", () => {
  const pages = [1, 2, 3].map((page) => pageOf(names, { page: `${page}` }));
  expect(pages.flatMap(({ rows }) => rows)).toEqual(names);
  expect(pages[2].paging).toMatchObject({ page: 3, pages: 3, count: names.length });
});

test.each([
  [undefined, 1],
  ["0", 1],
  ["-2", 1],
  ["two", 1],
  [["2", "3"], 1],
  ["99", 3],
])("page %j is page %i", (page, shown) => expect(pageOf(names, { page }).paging.page).toBe(shown));

test.each(["chloe", "o'neil, CHL", " Chloé "])("%j finds a name from any page", (find) => {
  const { rows, paging } = pageOf(names, { find, page: "3" }, { nameOf });
  expect([rows, paging.count, isLong(paging)]).toEqual([["Chloé O’Neil"], 1, true]);
});

test("a short list is whole and has no pager, whatever the address says", () => {
  const { rows, paging } = pageOf(names.slice(0, PAGE_ROWS), { find: "nobody", page: "2" }, { nameOf });
  expect([rows.length, isLong(paging)]).toEqual([PAGE_ROWS, false]);
});
