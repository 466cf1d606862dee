import { describe, expect, test } from "vitest";
import { inLanguage } from "#reader";
import { requireClass } from "@/lib/people/classes/access";
import { changeSettings, startClass } from "@/lib/people/classes/class";
import { saveTeachersSettings } from "@/lib/people/classes/support";
import { getLanguage } from "@/lib/platform/language/languages";
import { totalIn } from "@/lib/play/leaderboards/class-ranking";
import { getProgress } from "@/lib/play/progress/progress";
import { exchangeSoloHistory } from "@/lib/play/records/solo-history";
import { setLetterLanguage } from "@/lib/teaching/letters/language";
import { readLetters } from "@/lib/teaching/letters/letters";
import { exportPupil } from "@/lib/teaching/personal-data/export";
import { mergePupils } from "@/lib/teaching/personal-data/merge";
import { endYear } from "@/lib/teaching/personal-data/year-end";
import { soloRecord } from "../support/play";
import { KINDS, suiteDatabase } from "./support/databases";
import { store } from "./support/play";
import { makeClass } from "./support/school";

describe.each(KINDS)("on the %s database", (kind) => {
  const suite = suiteDatabase(kind);
  const scene = () => makeClass(suite.db, ["Amara Okafor", "Ben Carter", "Chloe Davies"]);
  const choose = async (viewer, language, player = viewer.id) =>
    (await exchangeSoloHistory(suite.db, viewer, { player, language })).progress?.settings;

  test("a pupil's language joins their settings, whatever their teacher has set, and is theirs alone to choose", async () => {
    const [amara, ben] = (await scene()).pupils;
    await saveTeachersSettings(suite.db, [amara.id], { level: "hard", setAt: Date.now() });
    expect(await choose(amara, "es")).toMatchObject({ language: "es", level: "hard" });
    expect(await choose(ben, "ar", amara.id)).toBeUndefined();
  });

  test("a letter is in the language that was set, or else the pupil's own, or else the teacher's", async () => {
    const { db } = suite;
    const { id: classId, teacher, pupils } = await scene();
    const [amara, ben] = pupils;
    const read = async () => (await readLetters(db, teacher, classId, {})).letters;
    const languages = async () => (await inLanguage(getLanguage("ar"), read)).map(({ language }) => language.id);
    for (const pupil of [amara, ben]) await choose(pupil, "es");
    await setLetterLanguage(db, teacher, { classId, pupilId: amara.id, language: "ar-arab" });
    expect(await languages()).toEqual(["ar-arab", "es", "ar"]);
    expect(new Set((await read()).map(({ together }) => together.join())).size).toBe(3);
    await setLetterLanguage(db, teacher, { classId, pupilId: amara.id, language: null });
    expect(await languages()).toEqual(["es", "es", "ar"]);

    const [stranger] = (await scene()).pupils;
    const theirs = setLetterLanguage(db, teacher, { classId, pupilId: stranger.id, language: "es" });
    await expect(theirs).rejects.toMatchObject({ code: "not-found" });
  });

  test("a merge keeps the kept pupil's languages, or else the duplicate's, and an export has both", async () => {
    const { db } = suite;
    const { id: classId, teacher, pupils } = await scene();
    const [kept, ...duplicates] = pupils;
    for (const [place, duplicate] of duplicates.entries()) {
      await choose(duplicate, ["es", "ar"][place]);
      await setLetterLanguage(db, teacher, { classId, pupilId: duplicate.id, language: ["ar", "en"][place] });
      await mergePupils(db, teacher, { keptId: kept.id, duplicateId: duplicate.id });
    }
    const { person } = await exportPupil(db, teacher, kept.id);
    expect(person).toMatchObject({ letterLanguage: "ar", settings: { language: "es" } });
  });

  test("a new class's week starts as its maker's language has it, and next year's class keeps that", async () => {
    const { db } = suite;
    const { teacher, id: classId, pupils } = await scene();
    const startOf = async (id) => (await requireClass(db, teacher, id)).weekStartsOn;
    const make = () => startClass(db, teacher, { name: "Palm", timeZone: "UTC" });
    expect([await startOf(await make()), await startOf(await inLanguage(getLanguage("ar"), make))]).toEqual([1, 0]);
    const next = { to: "new", name: "Oak", pupilIds: [pupils[0].id] };
    const ended = await inLanguage(getLanguage("ar"), () => endYear(db, teacher, { classId, next }));
    expect(await startOf(ended.classId)).toBe(1);
  });

  test("Sunday's points count in the week that the class says, for its goal and on a pupil's own page", async () => {
    const { db } = suite;
    const { teacher, id: classId, pupils } = await scene();
    const [sunday, monday] = [new Date("2026-01-04T10:00Z"), new Date("2026-01-05T10:00Z")];
    await store(db, soloRecord(), [pupils[0]], sunday);
    async function pointsWith(weekStartsOn) {
      const settings = { classId, name: "Maple", timeZone: "UTC", leaderboards: true, weeklyGoal: null, weekStartsOn };
      await changeSettings(db, teacher, settings);
      const { thisWeek, allTime } = (await getProgress(db, pupils[0], monday)).games.adsumudi;
      return { goal: (await totalIn(db, await requireClass(db, teacher, classId), monday)).points, thisWeek, allTime };
    }
    const { allTime, ...fromMonday } = await pointsWith(1);
    expect(allTime).toBeGreaterThan(0);
    expect(fromMonday).toEqual({ goal: 0, thisWeek: 0 });
    // A page from before there was such a setting leaves it as it is.
    for (const day of [0, undefined])
      expect(await pointsWith(day)).toEqual({ goal: allTime, thisWeek: allTime, allTime });
  });
});
