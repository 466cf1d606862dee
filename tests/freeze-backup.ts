// Freezes a backup of the simulated school at this release's migrations: npx tsx tests/freeze-backup.ts
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { encode } from "next-auth/jwt";
import { knownMigrations } from "@/db/migrate";
import { requireSecret } from "@/db/secret";
import { snapshot } from "@/lib/operate/backup/snapshot";
import { writeBackup } from "@/lib/operate/backup/write";
import { openDatabase } from "@/lib/operate/database/open";
import { openSignIn } from "@/lib/people/accounts/sign-ins";
import { exportPerson } from "@/lib/teaching/personal-data/export";
import { saved } from "./database/support/exported";
import { fillSchool } from "./database/support/whole-school";

const SESSION = "authjs.session-token";
const CENTURY_SECONDS = 100 * 365 * 86_400;

const name = `tests/fixtures/backups/${knownMigrations().length}`;
const folder = mkdtempSync(join(tmpdir(), "reckon-"));
const { db, close } = await openDatabase({ folder });
try {
  const school = await fillSchool(db);
  const token = { sub: await openSignIn(db, school.pupilId) };
  const session = await encode({ token, secret: await requireSecret(db), salt: SESSION, maxAge: CENTURY_SECONDS });
  const cookies = {
    pupil: `${SESSION}=${session}; reckon-playing=${school.pupilId}`,
    guest: `reckon-guest=${school.guestSecret}; reckon-playing=guest`,
  };
  const exported = await saved(exportPerson(db, school.pupilId));
  mkdirSync("tests/fixtures/backups", { recursive: true });
  writeFileSync(`${name}.json`, `${JSON.stringify({ ...school, cookies, exported })}\n`, { flag: "wx" });
  await db.transaction((tx) => writeBackup(`${name}.reckon`, snapshot(tx)));
  chmodSync(`${name}.reckon`, 0o644);
  console.log(`Froze ${name}.reckon and ${name}.json. Add their hashes to tests/fixtures/hashes.json.`);
} finally {
  await close();
  rmSync(folder, { recursive: true });
}
