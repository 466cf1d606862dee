import { eq, sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { rows } from "@/db/database";
import { classes, enrolments, handovers, invitations, teachers } from "@/db/schema/classes";
import { people, pupils, signIns, throttles } from "@/db/schema/people";
import { attempts, records } from "@/db/schema/records";
import { upkeep } from "@/lib/operate/server/upkeep";
import { spendTry, WRONG_PASSWORDS } from "@/lib/people/accounts/throttle";
import { issueProfile, ownersOf } from "@/lib/people/accounts/upload-tokens";
import { renewCode } from "@/lib/people/classes/class";
import { getHandover, offerPupils, takePupils } from "@/lib/people/classes/handover";
import { listClasses } from "@/lib/people/classes/list";
import { bringPupilBack, movePupils, removePupils } from "@/lib/people/classes/move";
import { resetPupil, revokeDevices, unpausePupil } from "@/lib/people/classes/pupil";
import { readMembers, readRegister } from "@/lib/people/classes/register";
import { acceptInvitation, cancelLinks, invite, readStaff, removeTeacher } from "@/lib/people/classes/staff";
import { eraseClass, eraseClassNow, erasePupil, setArchived } from "@/lib/teaching/personal-data/erase";
import { exportPupil } from "@/lib/teaching/personal-data/export";
import { mergePupils } from "@/lib/teaching/personal-data/merge";
import { soloRecord, tableRecord } from "../support/play";
import { freshDatabase, KINDS } from "./support/databases";
import { saved } from "./support/exported";
import { store } from "./support/play";
import { makeAdult, makeClass } from "./support/school";

const ago = (days: number) => sql`now() - make_interval(days => ${days})`;
const refused = (work: Promise<unknown>, code: string) => expect(work).rejects.toMatchObject({ code });
const namesIn = async (db, { teacher, id }) =>
  (await readMembers(db, teacher, id)).members.map(({ givenName }) => givenName);
const isSignedIn = async (db, { id }) => (await db.$count(signIns, eq(signIns.personId, id))) > 0;
const exists = async (db, { id }) => (await db.$count(people, eq(people.id, id))) > 0;

/** Puts a pupil of one teacher's class into another's as well. */
async function share(db, from, pupil, to) {
  const secret = await offerPupils(db, from.teacher, { classId: from.id, pupilIds: [pupil.id], stay: true });
  await takePupils(db, to.teacher, { secret, classId: to.id });
}

describe.each(KINDS)("on the %s database", (kind) => {
  test("a teacher resets, revokes, merges, exports and erases a pupil, and others' work is untouched", async () => {
    const db = await freshDatabase(kind);
    const maple = await makeClass(db, ["Amara Okafor", "Ben Carter", "Cleo Park"]);
    const { teacher } = maple;
    const club = await makeClass(db, ["Amy Okafor"], { teacher, name: "Club" });
    const [amara, ben, cleo, amy] = [...maple.pupils, ...club.pupils];
    const keysOf = async ({ id }) => (await db.select().from(pupils).where(eq(pupils.personId, id)))[0];
    const first = async () => (await readRegister(db, teacher, maple.id)).pupils[0];

    for (let wrong = 0; wrong < 5; wrong++) await spendTry(db, WRONG_PASSWORDS, amara.id);
    expect(await first()).toMatchObject({ givenName: "Amara", paused: true });
    expect(await first()).not.toHaveProperty("cardSecret");
    await unpausePupil(db, teacher, { pupilId: amara.id });
    expect((await first()).paused).toBe(false);

    const { token } = await issueProfile(db, ben);
    const old = await keysOf(ben);
    await resetPupil(db, teacher, { pupilId: ben.id, renew: "pictures" });
    const { pictures, cardSecret } = await keysOf(ben);
    expect(pictures).not.toEqual(old.pictures);
    expect([cardSecret, await isSignedIn(db, ben)]).toEqual([old.cardSecret, false]);
    await resetPupil(db, teacher, { pupilId: ben.id, renew: "card" });
    expect(await keysOf(ben)).toMatchObject({ pictures, cardSecret: expect.not.stringContaining(cardSecret) });
    expect((await ownersOf(db, [token])).get(token)).toBe(ben.id);
    await revokeDevices(db, teacher, { pupilId: ben.id });
    expect((await ownersOf(db, [token])).size).toBe(0);

    const together = tableRecord("match-and-mix");
    await store(db, soloRecord(), [amara]);
    await store(db, together, [ben, amy]);
    const amys = await issueProfile(db, amy);
    const tried = await db.$count(attempts);
    await db.update(enrolments).set({ schoolId: "A7" }).where(eq(enrolments.personId, amy.id));
    await refused(mergePupils(db, teacher, { keptId: amy.id, duplicateId: amy.id.toUpperCase() }), "bad-input");
    await mergePupils(db, teacher, { keptId: amara.id, duplicateId: amy.id });
    expect(await first()).toMatchObject({ games: 2, alsoIn: ["Club"] });
    expect((await ownersOf(db, [amys.token])).get(amys.token)).toBe(amara.id);
    expect([await exists(db, amy), await db.$count(attempts)]).toEqual([false, tried]);
    // A new table of people's things must be carried over by a merge, and put in the export, before it joins this list.
    const personal = await rows(
      db,
      sql`select table_name from information_schema.columns where column_name = 'person_id'`,
    );
    expect(personal.map(({ table_name }) => table_name).sort()).toEqual(
      "adults assignees attempts daily_tries deliveries enrolments focus_members hand_ins handovers learner_snapshots letters members past_enrolments public_totals pupils seats sign_ins summary_blocks teachers upload_tokens".split(
        " ",
      ),
    );

    const exported = await saved(exportPupil(db, teacher, amara.id));
    const shared = exported.games.find(({ id }) => id === together.id);
    expect(exported.person).toMatchObject({ givenName: "Amara", familyName: "Okafor" });
    expect(exported.classes.map(({ schoolId }) => schoolId)).toEqual([null, "A7"]);
    expect(shared.events.filter(({ kind }) => kind === "move")).toEqual(
      together.events.filter(({ seat }) => seat === 1),
    );
    expect(shared.attempts.length).toBeGreaterThan(0);
    expect(shared.attempts.length).toBe(await db.$count(attempts, sql`record_id = ${together.id} and seat = 1`));
    const [signIn] = await db.select().from(signIns).where(eq(signIns.personId, amara.id));
    for (const secret of [(await keysOf(amara)).cardSecret, "pictures", amys.token, signIn.id, ben.id]) {
      expect(JSON.stringify(exported)).not.toContain(secret);
    }

    await erasePupil(db, teacher, { pupilId: amara.id });
    expect(await db.select({ id: records.id }).from(records)).toEqual([{ id: together.id }]);
    expect([await namesIn(db, maple), await namesIn(db, club)]).toEqual([["Ben", "Cleo"], []]);

    // With another teacher, she is not one teacher's to erase or to merge away, until that class is archived.
    const oak = await makeClass(db, ["Dev Patel"], { name: "Oak" });
    await share(db, maple, cleo, oak);
    expect((await readRegister(db, teacher, maple.id)).pupils[1].alsoIn).toEqual([null]);
    await refused(erasePupil(db, teacher, { pupilId: cleo.id }), "shared");
    await refused(mergePupils(db, teacher, { keptId: ben.id, duplicateId: cleo.id }), "shared");
    await refused(mergePupils(db, teacher, { keptId: oak.pupils[0].id, duplicateId: ben.id }), "not-found");
    await setArchived(db, oak.teacher, { classId: oak.id, archived: true });
    await erasePupil(db, teacher, { pupilId: cleo.id });
    expect(await exists(db, cleo)).toBe(false);
  });

  test("pupils move, leave and come back, and links between teachers work once", async () => {
    const db = await freshDatabase(kind);
    const maple = await makeClass(db, ["Amara Okafor", "Ben Carter", "Cleo Park", "Dev Patel"]);
    const { teacher, id: classId } = maple;
    const [amara, ben, cleo, dev] = maple.pupils;
    const club = await makeClass(db, [], { teacher, name: "Club" });
    const oak = await makeClass(db, ["Eli Stone"], { name: "Oak" });
    const move = (from, { id }, to, stay = false) =>
      movePupils(db, teacher, { classId: from.id, pupilIds: [id], toClassId: to.id, stay });

    await refused(move(maple, amara, oak), "not-found");
    await refused(move(maple, oak.pupils[0], club), "not-found");
    await refused(move(maple, amara, maple), "bad-input");
    await move(maple, amara, club, true);
    await store(db, soloRecord(), [ben]);
    await removePupils(db, teacher, { classId, pupilIds: [amara.id, ben.id] });
    await removePupils(db, teacher, { classId, pupilIds: [cleo.id] });
    expect([await namesIn(db, maple), await namesIn(db, club)]).toEqual([["Dev"], ["Amara"]]);
    expect([await isSignedIn(db, amara), await isSignedIn(db, ben), await isSignedIn(db, dev)]).toEqual([
      false,
      false,
      true,
    ]);
    const closed = await makeClass(db, [], { teacher, archivedAt: new Date() });
    await refused(move(maple, dev, closed), "archived");
    await refused(bringPupilBack(db, teacher, { classId: club.id, pupilId: ben.id }), "not-found");
    await bringPupilBack(db, teacher, { classId, pupilId: ben.id });
    expect((await readRegister(db, teacher, classId)).pupils[0]).toMatchObject({ givenName: "Ben", games: 1 });

    // An offer lapses for a pupil who leaves before it is taken.
    const secret = await offerPupils(db, teacher, { classId, pupilIds: [ben.id, dev.id], stay: false });
    await move(maple, dev, club);
    expect(await getHandover(db, oak.teacher, secret)).toEqual({ className: "Maple", pupils: 1, stay: false });
    await takePupils(db, oak.teacher, { secret, classId: oak.id });
    expect([await namesIn(db, maple), await namesIn(db, oak)]).toEqual([[], ["Ben", "Eli"]]);
    await refused(takePupils(db, oak.teacher, { secret, classId: oak.id }), "not-found");
    await refused(exportPupil(db, teacher, ben.id), "not-found");

    const invited = { secret: await invite(db, teacher, { classId }) };
    await acceptInvitation(db, teacher, invited);
    const rivals = [await makeAdult(db), await makeAdult(db)];
    const joined = await Promise.allSettled(rivals.map((adult) => acceptInvitation(db, adult, invited)));
    expect(joined.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    const cancelled = { secret: await invite(db, teacher, { classId }) };
    await cancelLinks(db, teacher, { classId });
    await refused(acceptInvitation(db, oak.teacher, cancelled), "not-found");
    const stale = { secret: await invite(db, teacher, { classId }) };
    await db.update(invitations).set({ expiresAt: ago(1) });
    await refused(acceptInvitation(db, oak.teacher, stale), "not-found");

    const kept = { secret: await invite(db, teacher, { classId }) };
    const staff = await readStaff(db, teacher, classId);
    expect(staff.openLinks).toBe(1);
    const leaving = await Promise.allSettled(
      staff.teachers.map(({ id }) => removeTeacher(db, { ...teacher, id }, { classId, teacherId: id })),
    );
    expect(leaving.flatMap(({ reason }) => reason?.code ?? [])).toEqual(["last-teacher"]);
    expect(await db.$count(teachers, eq(teachers.classId, classId))).toBe(1);
    await refused(acceptInvitation(db, oak.teacher, kept), "not-found");

    await renewCode(db, oak.teacher, { classId: oak.id });
    expect((await listClasses(db, oak.teacher))[0].code).not.toBe(oak.code);
  });

  test("an archived class is erased after 400 days, sparing pupils in another, however many instances sweep", async () => {
    const db = await freshDatabase(kind);
    const maple = await makeClass(db, ["Amara Okafor", "Ben Carter", "Cleo Park"]);
    const [club, oak, ash] = [await makeClass(db), await makeClass(db), await makeClass(db, ["Dev Patel"])];
    const [amara, ben, cleo] = maple.pupils;
    await share(db, maple, amara, oak);
    await share(db, maple, ben, club);
    await store(db, soloRecord(), [cleo]);
    for (const { teacher, id } of [maple, club, ash]) await setArchived(db, teacher, { classId: id, archived: true });
    expect(await Promise.all(maple.pupils.map((pupil) => isSignedIn(db, pupil)))).toEqual([true, false, false]);

    await db
      .update(classes)
      .set({ archivedAt: ago(400) })
      .where(sql`archived_at is not null`);
    await db
      .update(classes)
      .set({ archivedAt: ago(399) })
      .where(eq(classes.id, ash.id));
    await db
      .update(signIns)
      .set({ expiresAt: ago(1) })
      .where(eq(signIns.personId, ash.teacher.id));
    await invite(db, oak.teacher, { classId: oak.id });
    await offerPupils(db, oak.teacher, { classId: oak.id, pupilIds: [amara.id], stay: true });
    for (const links of [invitations, handovers]) await db.update(links).set({ expiresAt: ago(1) });
    await invite(db, oak.teacher, { classId: oak.id });
    await db.insert(throttles).values([
      { key: "forgotten", count: 1, forgetAt: ago(1) },
      { key: "counting", count: 1, forgetAt: ago(-1) },
      { key: "paused", count: 9, forgetAt: ago(1), pausedUntil: ago(-1) },
    ]);

    await Promise.all([upkeep(db), upkeep(db), upkeep(db)]);
    expect((await db.select().from(classes)).map(({ id }) => id).sort()).toEqual([oak.id, ash.id].sort());
    expect(await Promise.all(maple.pupils.map((pupil) => exists(db, pupil)))).toEqual([true, false, false]);
    expect(await Promise.all([records, invitations, handovers].map((table) => db.$count(table)))).toEqual([0, 1, 0]);
    expect((await db.select().from(throttles)).map(({ key }) => key).sort()).toEqual(["counting", "paused"]);
    expect([await isSignedIn(db, ash.teacher), await isSignedIn(db, amara)]).toEqual([false, true]);

    await setArchived(db, ash.teacher, { classId: ash.id, archived: false });
    expect((await listClasses(db, ash.teacher))[0].archivedAt).toBeNull();
    await eraseClassNow(db, oak.teacher, { classId: oak.id });
    expect([await exists(db, amara), await exists(db, oak.teacher)]).toEqual([false, true]);
  });

  test("erasing a class takes names and ways in at once; if it is then cut short, upkeep takes the play", async () => {
    const db = await freshDatabase(kind);
    const [maple, oak] = [await makeClass(db, [..."ABCDEFG"]), await makeClass(db, ["Kept"])];
    const [first, last] = maple.pupils.toSorted((a, b) => a.id.localeCompare(b.id)).filter((_, at) => at % 6 === 0);
    const { token } = await issueProfile(db, first);
    for (let played = 0; played < 30; played++) await store(db, soloRecord(), [first]);
    const [theirs, shared] = [1, 2].map((seed) => tableRecord("match-and-mix", { seed }));
    await store(db, theirs, [first, last]);
    await store(db, shared, [first, oak.pupils[0]]);

    await db.transaction((tx) => eraseClass(tx, maple.id));
    expect(await db.select({ name: pupils.givenName }).from(pupils)).toEqual([{ name: "Kept" }]);
    expect([await isSignedIn(db, first), (await ownersOf(db, [token])).size]).toEqual([false, 0]);
    expect(await db.$count(records)).toBe(32);

    await upkeep(db);
    expect(await db.select({ id: records.id }).from(records)).toEqual([{ id: shared.id }]);
    expect(await db.$count(people, eq(people.kind, "pupil"))).toBe(1);
  });
});
