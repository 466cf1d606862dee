import { expect, test } from "vitest";
import { midnightInWords } from "@/lib/platform/day-words";
import { currentZoneName, listTimeZones, timeZoneSchema } from "./time-zone";

const resolved = (timeZone) => new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;

test.each([
  ["Europe/Kiev", "Europe/Kyiv"],
  ["Asia/Calcutta", "Asia/Kolkata"],
  ["Asia/Saigon", "Asia/Ho_Chi_Minh"],
  ["America/Godthab", "America/Nuuk"],
])("%s is still accepted, and is listed as %s", (old, current) => {
  expect([old, current].map((name) => timeZoneSchema.parse(name))).toEqual([old, current]);
  expect([old, current].map(currentZoneName)).toEqual([current, current]);
  expect(listTimeZones().filter((name) => name === old || name === current)).toEqual([current]);
});

test("renaming loses no zone, and turns none into another", () => {
  expect(listTimeZones().map(resolved)).toEqual(Intl.supportedValuesOf("timeZone").map(resolved));
});

test("midnight is told by a place's current name", () => {
  expect(midnightInWords("Europe/Kiev")).toBe("midnight, Kyiv time");
});
