// A small school of simulated pupils that has a row in every table. Give a new table a row here.
import { eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { classes } from "@/db/schema/classes";
import { people } from "@/db/schema/people";
import { DECK } from "@/lib/games/adsumudi/deck";
import { written } from "@/lib/games/adsumudi/table/answer";
import { featOf } from "@/lib/learning/path/progress";
import { spendTry, WRONG_PASSWORDS } from "@/lib/people/accounts/throttle";
import { issueProfile, revokeTokensOf } from "@/lib/people/accounts/upload-tokens";
import { signUp } from "@/lib/people/adults/sign-up";
import { offerPupils } from "@/lib/people/classes/handover";
import { movePupils, removePupils } from "@/lib/people/classes/move";
import { invite } from "@/lib/people/classes/staff";
import { dayOf } from "@/lib/platform/days";
import { digest } from "@/lib/platform/secrets";
import { fillBank } from "@/lib/play/adsumudi/bank/fill";
import { startTry } from "@/lib/play/daily/tries";
import { addFeats } from "@/lib/play/records/feats";
import { ATTEMPTS_PER_SNAPSHOT, learnersOf } from "@/lib/play/records/learners";
import { deliverAssigned } from "@/lib/teaching/assignments/deliver";
import { setAssignment } from "@/lib/teaching/assignments/set";
import { startClassGame } from "@/lib/teaching/class-games/run";
import { changeGroup } from "@/lib/teaching/focus-groups/change";
import { makeGroup } from "@/lib/teaching/focus-groups/make";
import { setLetterLanguage } from "@/lib/teaching/letters/language";
import { noteLetters } from "@/lib/teaching/letters/printed";
import { extendBlocks } from "@/lib/teaching/reports/summary/blocks";
import { answerOf, soloRecord, sumsRecord, tableRecord } from "../../support/play";
import { send, upload } from "./device";
import { roomAt, startedRoom, visitorFor } from "./rooms";
import { makeClass, signedIn } from "./school";

/** A right answer to the card that a person sees in a room. */
export async function answer(room, person, size: number) {
  const { card } = (await room.view(visitorFor(person))).play.view.game;
  return { type: "answer", answer: written(answerOf(card, size)), together: false };
}

/** Gives what its people know, with which to come back to it. */
export async function fillSchool(db: Database) {
  await fillBank(db, DECK.slice(0, 1));
  const entry = { email: "teacher@school.example", password: "a simulated teacher" };
  const teacher = await signedIn(db, (await signUp(db, entry, { signUp: "open", address: "", next: "/" })).personId);
  const names = ["Amara Okafor", "Zoë O'Neil-李", 'Bo "\\N" 🦊); drop table people; --', "Dev Patel"];
  const { id: classId, pupils } = await makeClass(db, names, { teacher });
  const [amara, zoe, bo, dev] = pupils;
  await db
    .update(classes)
    .set({ curriculum: "england", weeklyGoal: 50, weekStartsOn: 0 })
    .where(eq(classes.id, classId));
  const settings = { level: "easy", ownArithmetic: true, noTimers: true, language: "es", setAt: Date.now() };
  await db
    .update(people)
    .set({ settings, ownMonster: { body: "slime", name: "nova" } })
    .where(eq(people.id, amara.id));
  await invite(db, teacher, { classId });
  const club = await makeClass(db, [], { teacher, name: "Club" });
  await movePupils(db, teacher, { classId, pupilIds: [dev.id], toClassId: club.id, stay: true });
  await removePupils(db, teacher, { classId: club.id, pupilIds: [dev.id] });
  await offerPupils(db, teacher, { classId, pupilIds: [dev.id], stay: true });
  await spendTry(db, WRONG_PASSWORDS, dev.id);
  await issueProfile(db, dev);
  await revokeTokensOf(db, [dev.id]);

  const day = dayOf(new Date(), "Europe/London");
  const practice = { game: "adsumudi", level: "easy" };
  const work = { classId, pupilIds: [amara.id], practice, amount: 2, hints: true, due: day, weekly: false };
  await setAssignment(db, teacher, work, new Date(Date.now() - 60_000));
  const [{ id: assignment }] = (await deliverAssigned(db, amara, amara.id)).assignments;
  const [hers, zoes] = [await issueProfile(db, amara), await issueProfile(db, zoe)];
  await send(db, [
    { ...upload(soloRecord({ first: [{ type: "write", text: "1 +\n\t1" }] }), hers), assignment, endsSession: true },
    upload(tableRecord("sumtate"), hers, zoes),
    upload(sumsRecord(ATTEMPTS_PER_SNAPSHOT + 1, Date.now() - 1000), zoes),
  ]);
  await addFeats(db, amara.id, [featOf.finished("count-on")]);
  for (const practice of [{ game: "today" }, { game: "path", stop: "make-ten" }]) {
    await setAssignment(db, teacher, { ...work, practice, amount: 1 });
  }
  const finding = { classId, pupilIds: [amara.id, zoe.id], origin: "tables-7", topic: { kind: "tables", tables: [7] } };
  await changeGroup(db, teacher, { classId, groupId: await makeGroup(db, teacher, finding), remove: [zoe.id] });
  await learnersOf(db, [zoe.id]);
  await extendBlocks(db, [zoe.id]);
  await setLetterLanguage(db, teacher, { classId, pupilId: amara.id, language: "ar-arab" });
  await noteLetters(db, teacher, {
    classId,
    shown: [{ pupilId: amara.id, since: Date.now() - 60_000, until: Date.now() }],
  });

  const daily = roomAt(db, await startTry(db, visitorFor(amara), "adsumudi"));
  await daily.move(visitorFor(amara), await answer(daily, amara, 2));
  await startTry(db, visitorFor(zoe), "sumtate");

  const options = { cards: 3, stars: [], wholeClass: true };
  const [classCode] = await startClassGame(db, teacher, {
    classId,
    game: "adsumudi-around-the-world",
    options,
    tables: null,
  });
  const classRoom = roomAt(db, classCode);
  for (const person of [teacher, zoe, bo]) await classRoom.join(visitorFor(person));
  await classRoom.order(visitorFor(teacher), { type: "start" });
  await classRoom.move(visitorFor(zoe), await answer(classRoom, zoe, 2));

  const guestSecret = "a-simulated-guest";
  const guest = { identity: digest(guestSecret), person: null };
  const team = { cards: 3, stars: [], level: "easy", wholeClass: false };
  const room = await startedRoom(db, "adsumudi-collaborative", team, [visitorFor(amara), guest]);
  await room.move(guest, { type: "answer", answer: written("1 + 1"), together: false });

  const { play } = await room.view(guest);
  const unanswered = [
    { play: play.id, step: play.view.status.step, move: await answer(room, amara, 2), id: "0a1b2c3d" },
  ];

  const rooms = { open: room.code, daily: daily.code, class: classCode };
  return {
    ...entry,
    classId,
    day,
    pupilId: amara.id,
    classmateId: zoe.id,
    token: hers.token,
    guestSecret,
    rooms,
    unanswered,
  };
}
