// Real commands are killed with a whole school in their drafts.
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkBackup } from "@/lib/operate/backup/read";
import { restore } from "@/lib/operate/backup/restore";
import { rollBackups } from "@/lib/operate/backup/rolling";
import { openDatabase } from "@/lib/operate/database/open";
import { backUp, runTask } from "@/lib/operate/database/tasks";
import { FROZEN_BACKUPS } from "../support/backups";
import { launch } from "../support/reckon";
import { envFor, freshFolder, freshPlace, open, SERVERS } from "./support/databases";
import { makeClass } from "./support/school";

const FROZEN = FROZEN_BACKUPS[0].file;
const NODE_OPTIONS = `--import=${new URL("support/signal-at-rename.js", import.meta.url)}`;
const draftsIn = (folder: string) => fs.readdirSync(folder).filter((name) => /\.(draft|note|ready|old)$/.test(name));

function signalled(place, args: string[], SIGNAL = "SIGKILL", RENAMING = "\\.draft$") {
  const running = launch(args, { ...envFor(place), NODE_OPTIONS, SIGNAL, RENAMING });
  onTestFinished(() => void running.child.kill("SIGKILL"));
  return running;
}

test("a killed backup's draft can be restored, if it is whole", async () => {
  const [place, stick] = [await freshPlace("embedded"), freshFolder()];
  await restore(place, FROZEN);
  await signalled(place, ["backup", join(stick, "school.reckon")]).ending;
  const { rows } = await restore(place, join(stick, draftsIn(stick)[0]), { replace: true });
  expect(rows.pupils).toBeGreaterThan(0);
  expect(draftsIn(stick)).toEqual([]);
});

test("what a killed backup and a killed restore leave of an embedded database is gone after a start", async () => {
  const [place, stick] = [await freshPlace("embedded"), freshFolder()];
  const backups = join(place.folder, "backups");
  const { db, close, answerTasks } = await openDatabase(place);
  await makeClass(db, ["Amara Okafor"]);
  answerTasks((task) => runTask(db, place, task));
  const killBackup = () => signalled(place, ["backup", join(stick, "school.reckon")]).ending;
  const counts = () => [stick, backups, place.folder].map((folder) => draftsIn(folder).length);

  // A server that is running does not wait for its next start.
  await killBackup();
  expect(counts()).toEqual([1, 1, 1]);
  await rollBackups(db, place.folder, new Date());
  expect(counts()).toEqual([0, 0, 0]);
  await close();

  await signalled(place, ["restore", "--replace", FROZEN], "SIGKILL", "database\\.draft$").ending;
  expect(draftsIn(place.folder)).toEqual(["database.draft"]);
  await killBackup();
  expect(draftsIn(place.folder)).toEqual([expect.stringMatching(/\.note$/)]);
  expect((await checkBackup(join(stick, draftsIn(stick)[0]))).rows.pupils).toBe(1);

  // As a kill at other moments leaves them.
  for (const name of ["database.ready", "database.old"]) fs.mkdirSync(join(place.folder, name));
  const temporary = join(place.folder, "database", "base", "1", "t0_99999");
  fs.writeFileSync(temporary, "");
  await open(place);
  expect([...counts(), fs.existsSync(temporary)]).toEqual([0, 0, 0, false]);
});

test.each(SERVERS)("on %s, a command clears its folder of dead drafts, and of nothing else", async (kind) => {
  const [place, folder] = [await freshPlace(kind), freshFolder()];
  const at = (name: string) => join(folder, name);
  await restore(place, FROZEN);
  await backUp(place, at("monday.reckon"));

  const slow = signalled(place, ["backup", at("slow.reckon")], "SIGSTOP");
  await once(slow.child.stdout, "data");
  const live = draftsIn(folder);
  await signalled(place, ["restore", "--replace", at("monday.reckon")]).ending;
  expect(draftsIn(folder)).toHaveLength(2);

  const half = fs.readFileSync(FROZEN).subarray(0, 2000);
  const plant = (name: string, bytes, daysOld: number) => {
    fs.writeFileSync(at(name), bytes);
    const then = new Date(Date.now() - daysOld * 86_400_000);
    fs.utimesSync(at(name), then, then);
    return name;
  };
  plant("earlier-release.reckon.0123abcd.draft", half, 2);
  plant("reckon-00000000-1-0123abcd.draft", half, 2);
  const kept = [
    plant("earlier-release.reckon.4567abcd.draft", half, 0),
    plant("reckon-00000000-999999999-0123abcd.draft", half, 0),
    plant("letter.0123abcd.draft", "Dear parents", 2),
    plant("mine.draft", half, 2),
  ];
  await backUp(place, at("tuesday.reckon"));
  expect(draftsIn(folder).sort()).toEqual([...live, ...kept].sort());

  slow.child.kill("SIGCONT");
  expect(await slow.ending).toMatchObject({ status: 0, stderr: "" });
});

test.each(SERVERS)("on %s, Ctrl-C takes a backup's draft with it", async (kind) => {
  const [place, folder] = [await freshPlace(kind), freshFolder()];
  await (await open(place)).transaction(async (tx) => {
    await tx.execute(sql`lock table people`);
    const { child, ending } = launch(["backup", join(folder, "school.reckon")], envFor(place));
    await vi.waitFor(() => expect(draftsIn(folder)).toHaveLength(1), { timeout: 60_000 });
    child.kill("SIGINT");
    expect([(await ending).status, fs.readdirSync(folder)]).toEqual([130, []]);
  });
});
