import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { publicTotals } from "@/db/schema/totals";
import { loadBackup } from "@/lib/operate/backup/load";
import { provePassword } from "@/lib/people/adults/sign-in";
import { sendMove, sentMoveSchema } from "@/lib/play/rooms/move";
import { exportPerson } from "@/lib/teaching/personal-data/export";
import { evidenceIn } from "@/lib/teaching/reports/evidence";
import { requireScope } from "@/lib/teaching/scope";
import { FROZEN_BACKUPS } from "../support/backups";
import { soloRecord } from "../support/play";
import { freshDatabase, KINDS } from "./support/databases";
import { send, upload } from "./support/device";
import { saved } from "./support/exported";
import { guest, roomAt, visitorFor } from "./support/rooms";
import { signedIn } from "./support/school";
import { answer } from "./support/whole-school";

describe.each(KINDS)("on the %s database", (kind) => {
  test("every frozen backup restores to a school that can carry on", async () => {
    const db = await freshDatabase(kind);
    for (const { file, school } of FROZEN_BACKUPS) {
      await loadBackup(db, file);
      const { exportedAt, ...exported } = school.exported;
      expect(await saved(exportPerson(db, school.pupilId)), file).toMatchObject(exported);

      // The oldest backup has no totals: a migration works them out from the rows that were restored.
      expect(await db.select().from(publicTotals)).toContainEqual({
        personId: school.pupilId,
        board: "adsumudi",
        points: 1,
      });

      const teacher = await signedIn(db, await provePassword(db, school));
      const scope = await requireScope(db, teacher, school.classId, { from: school.day, to: school.day });
      expect(scope.pupils.map(({ givenName }) => givenName)).toEqual(["Amara", "Bo", "Dev", "Zoë"]);
      const reported = (await evidenceIn(db, scope)).filter(({ personId }) => personId === school.pupilId);
      expect(reported).toHaveLength(exported.games.flatMap(({ attempts }) => attempts).length);
      expect(await send(db, [upload(soloRecord(), school)])).toMatchObject([{ status: "stored" }]);

      // Another build finds the rooms, so their games are replayed from their events.
      await db.execute(sql`update rooms set progress = (progress::jsonb || '{"build": "older", "state": null}')::json`);
      await db.execute(sql`update members set seen_at = now()`);
      const [amara, zoe] = [await signedIn(db, school.pupilId), await signedIn(db, school.classmateId)];
      // The first answer in each was given before the backup.
      for (const [code, person] of [
        [school.rooms.daily, amara],
        [school.rooms.class, zoe],
      ]) {
        const room = roomAt(db, code);
        await room.move(visitorFor(person), await answer(room, person, 3));
        expect((await room.view(visitorFor(person))).play.view.game.total).toBe(2);
      }
      const room = roomAt(db, school.rooms.open);
      for (const noted of school.unanswered)
        await sendMove(db, visitorFor(amara), room.code, sentMoveSchema.parse(noted));
      expect((await room.view(visitorFor(amara))).play.view.game.total).toBe(1);
      await room.join(guest());
    }
  });
});
