import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { FROZEN_RECORDS } from "@/tests/database/support/frozen-records";
import { changeDevice, foldOf, newChild, openTab, upTo } from "@/tests/support/family";
import { soloRecord, sumsRecord, tableRecord } from "@/tests/support/play";
import { openPage } from "@/tests/tiny-game/device";
import { MOST_MEGABYTES, readPlayerFile, writePlayerFile } from "./player-file";

vi.setConfig({ testTimeout: 60_000 });

const FROZEN = readFileSync("tests/fixtures/device/player-file-1.json", "utf8");

const withFiles = async (tab) => ({ ...(await tab), ...(await import("./transfer")) });

async function onAnotherDevice(playerId) {
  changeDevice();
  return withFiles(openTab(playerId));
}

test("a player arrives whole, and opening the file again adds nothing", async () => {
  await openPage();
  const here = await withFiles(newChild());
  const [solved, sums] = [{ ...soloRecord(), startedAt: 0 }, sumsRecord(9, 100_000)];
  for (const record of [solved, sums]) await here.play(record);
  await here.play(sumsRecord(4), ["somebody-else"]);
  await here.collect(here.id, ["stop-doubles"]);
  await here.changeMonsterChoice(here.id, { body: "slime", name: "fang" });
  await here.saveSupport(here.id, { readAloud: true });
  const file = await here.savePlayer(here.id);
  expect(file.name).toMatch(/^reckon-player-brave-otter-[\d-]{10}\.json$/);
  expect(await file.text()).not.toContain("somebody-else");

  const there = await onAnotherDevice(here.id);
  expect(await there.openPlayer(file)).toMatchObject({ isNew: true, added: 3, held: 0 });
  expect(await there.loadLearner()).toEqual(foldOf([solved, sums]));
  expect(await there.openPlayer(file)).toMatchObject({ isNew: false, added: 0, held: 3 });
  expect(await there.loadLearner()).toEqual(foldOf([solved, sums]));
  expect(await there.listFamily()).toEqual(await here.listFamily());
  expect(await there.loadFeats(here.id)).toEqual(["stop-doubles"]);
  expect(await there.loadMonsterChoice(here.id)).toEqual({ body: "slime", name: "fang" });
  expect(await there.loadSupport()).toEqual(await here.loadSupport());
  expect(await there.waitingRows()).toEqual([]);
});

test("two devices that have both been played on end with the same, and neither plays on in the other's game", async () => {
  await openPage();
  const here = await withFiles(newChild());
  const card = { ...soloRecord({ hint: true }), startedAt: 0 };
  const [sums, theirs] = [sumsRecord(9, 100_000), sumsRecord(5, 200_000)];
  await here.play(upTo(card, 1));
  await here.play(upTo(sums, 4));
  const there = await onAnotherDevice(here.id);
  await there.openPlayer(await here.savePlayer(here.id));
  expect([await there.latestRecords(card.game), await there.openRecord(card.game)]).toEqual([[], undefined]);
  await Promise.all([here.loadLearner(), there.loadLearner()]);

  for (const record of [card, sums]) await here.play(record);
  await here.collect(here.id, ["stop-tens"]);
  await there.play(theirs);
  await there.collect(here.id, ["stop-twos"]);
  const [fromHere, fromThere] = [await here.savePlayer(here.id), await there.savePlayer(here.id)];
  await here.openPlayer(fromThere);
  await there.openPlayer(fromHere);
  for (const device of [here, there]) {
    expect((await device.rows()).map(({ record }) => record)).toEqual([card, sums, theirs]);
    expect(await device.loadLearner()).toEqual(foldOf([card, sums, theirs]));
    expect((await device.loadFeats(here.id)).toSorted()).toEqual(["stop-tens", "stop-twos"]);
  }
  expect(await there.latestRecords(card.game)).toEqual([card, theirs]);
});

test("two children's files bring their shared game once, and a claimed game stays the pupil's", async () => {
  await openPage();
  const [otter, fox] = [await newChild(), await withFiles(newChild("Calm Fox"))];
  const shared = tableRecord("match-and-mix");
  await otter.play(shared, [otter.id, fox.id]);
  const files = [await fox.savePlayer(otter.id), await fox.savePlayer(fox.id)];
  const amara = await onAnotherDevice("amara");
  for (const file of files) await amara.openPlayer(file);
  expect(await amara.loadLearner(fox.id)).toEqual(foldOf([shared], 1));

  await amara.claimPlayer(otter.id);
  expect(await amara.openPlayer(files[0])).toMatchObject({ added: 0, taken: 1 });
  await amara.claimPlayer(otter.id);
  expect((await amara.rows()).map(({ owners }) => owners)).toEqual([["amara", fox.id]]);
  expect(await amara.loadLearner()).toEqual(foldOf([shared]));
});

test("a record of every mode, and one of a newer version, is read as it was written", async () => {
  const records = [...FROZEN_RECORDS, { ...sumsRecord(2), game: "chess", rules: 9 }];
  const saved = {
    player: JSON.parse(FROZEN).player,
    games: records.map((record) => ({ record, seat: 0 })),
    settings: {},
  };
  expect(await readPlayerFile(writePlayerFile(saved, "2026-09-03"))).toEqual(saved);
});

test("a frozen file opens whole, even as Notepad saves it", async () => {
  await openPage();
  const { player, games, settings } = JSON.parse(FROZEN);
  const tab = await withFiles(openTab(player.id));
  await tab.openPlayer(new Blob([`\uFEFF${FROZEN.replaceAll("\n", "\r\n")}`]));
  expect(await tab.withStorage((database) => database.get("settings", "family"))).toEqual([player]);
  expect((await tab.rows()).map(({ record }) => record)).toEqual(games.map(({ record }) => record));
  expect(await tab.loadFeats(player.id)).toEqual(settings.monsters.found);
  expect(await tab.loadMonsterChoice(player.id)).toEqual(settings["own-monster"]);
  expect(await tab.loadSupport()).toEqual(settings.support);
});

const edited = (change) => JSON.stringify({ ...JSON.parse(FROZEN), ...change });

test("the order of a file's keys does not matter", async () => {
  const settings = Object.fromEntries(Object.entries(JSON.parse(FROZEN).settings).reverse());
  expect((await readPlayerFile(new Blob([edited({ settings })]))).settings).toEqual(settings);
});

test.each([
  ["is empty", " \n"],
  ["not a player", "Name,Class\nAmara,Maple"],
  ["not a player", '{"pupils": []}'],
  ["cut short", FROZEN.slice(0, 500)],
  ["newer Reckon", edited({ version: 2, games: "otherwise" })],
  ["damaged. “player.id” has the wrong length", edited({ player: { id: "amara", name: "Brave Otter" } })],
  ["damaged. “player.name” has a value that is not allowed", FROZEN.replace("Brave Otter", "Anything typed")],
  ["damaged. “games.0.record.id” is missing", edited({ games: [{ record: {}, seat: 0 }] })],
  ["has been changed", edited({ games: [] })],
  ["up to 50 MB", new Uint8Array(MOST_MEGABYTES * 1_000_000 + 1)],
])("a refusal says “%s”", async (cause, content) => {
  await expect(readPlayerFile(new Blob([content]))).rejects.toThrow(cause);
});
