// Letters home, for simulated pupils whose answers go through the real rules.
import { describe, expect, test } from "vitest";
import { questions } from "@/lib/games/questions/rules";
import { STOPS } from "@/lib/learning/path/stops";
import { factsOf } from "@/lib/learning/skills/facts";
import { DAY_MS } from "@/lib/math/time";
import { movePupils, removePupils } from "@/lib/people/classes/move";
import { changeSupport } from "@/lib/people/classes/support";
import { dayOf } from "@/lib/platform/days";
import { SKILLS_AT_HOME } from "@/lib/play/learning-words/skill-notes";
import { getLearntLately } from "@/lib/play/progress/lately";
import { readLetters } from "@/lib/teaching/letters/letters";
import { newsIn } from "@/lib/teaching/letters/news";
import { forgetLetters, noteLetters, shownLettersSchema } from "@/lib/teaching/letters/printed";
import { exportPupil } from "@/lib/teaching/personal-data/export";
import { mergePupils } from "@/lib/teaching/personal-data/merge";
import { endYear } from "@/lib/teaching/personal-data/year-end";
import { requirePupilReport } from "@/lib/teaching/reports/pupil/report";
import { playing } from "../support/play";
import { KINDS, suiteDatabase } from "./support/databases";
import { store } from "./support/play";
import { makeClass } from "./support/school";

const NOW = Date.now();
const ago = (days: number) => new Date(NOW - days * DAY_MS);
const nextMoment = () => new Promise((resolve) => setTimeout(resolve, 3));
const SMALL = factsOf("within-10");
const CARRIES = ["17+8", "26+7", "38+5", "19+4", "47+6", "28+7"];

/** Each sum is answered rightly, after a first answer that is out by `slip`, if there is one. */
function run(written: readonly string[], slip = 0) {
  const sums = written
    .map((sum) => sum.split(/\b/))
    .map(([left, operator, right]) => ({ left: +left, operator, right: +right }));
  const game = playing(questions, { sums, subject: {} });
  for (const { left, operator, right } of sums) {
    const answer = operator === "+" ? left + right : left * right;
    for (const entered of new Set([answer + slip, answer])) game.move({ type: "answer", entered: `${entered}` });
  }
  return game.record();
}

describe.each(KINDS)("on the %s database", (kind) => {
  const suite = suiteDatabase(kind);
  async function scene() {
    const { db } = suite;
    const { id: classId, teacher, pupils } = await makeClass(db, ["Amara Okafor", "Ben Carter"]);
    const read = async (when = new Date(), query = {}) =>
      (await readLetters(db, teacher, classId, query, when)).letters;
    const shown = (letters) => ({
      classId,
      shown: letters.map(({ pupil, span }) => ({ pupilId: pupil.id, since: +span.since, until: +span.until })),
    });
    const play = async (record: () => object, days: number[]) => {
      for (const day of days) await store(db, record(), [pupils[0]], ago(day));
    };
    const print = (letters) => noteLetters(db, teacher, shown(letters));
    return { db, classId, teacher, pupils, read, shown, play, print };
  }

  test("a letter tells only what was learnt since the last, and is the same when it is printed again", async () => {
    const { db, pupils, read, play, print } = await scene();
    await play(() => run(SMALL), [24, 22]);
    await play(() => run(CARRIES, -10), [21]);
    const [first, bens] = await read(ago(20));
    expect(first).toMatchObject({ days: 3, knewBefore: 0, mended: [], span: { begins: "first-letter" } });
    expect(first.learnt).toMatchObject({ facts: SMALL, skills: ["within-10"] });
    expect(first.learnt.stops).toContain(STOPS[0].id);
    expect(first.together).toEqual([SKILLS_AT_HOME["within-100"]]);
    expect(newsIn(first)[0]).toMatch(/^They have learnt, or learnt again, 25 facts, such as /);
    expect([newsIn(bens), bens.days]).toEqual([[], 0]);

    // Looking is not sending.
    expect((await read(ago(19)))[0].span).toMatchObject({ begins: "first-letter", until: ago(19) });
    await Promise.all([print([first]), print([first])]);
    await play(() => run(["7*8", "6*7"]), [19.9]);
    expect((await read(ago(19)))[0]).toEqual({ ...first, span: { ...first.span, printed: true } });

    await play(() => run(["7*8", "6*7", ...CARRIES]), [5, 3, 1]);
    const [second, bensFirst] = await read();
    expect(second).toMatchObject({ days: 4, knewBefore: SMALL.length, mended: ["dropped-carry"] });
    expect(second.learnt).toMatchObject({ facts: ["6*7", "7*8"], skills: [] });
    expect(second.learnt.stops).not.toContain(STOPS[0].id);
    expect([second.span.since, bensFirst.span.begins]).toEqual([ago(20), "first-letter"]);
    expect((await getLearntLately(db, pupils[0])).facts).toEqual(["6*7", "7*8"]);

    await print([second]);
    const [third] = await read(ago(-5));
    expect(newsIn(third)).toEqual([]);
  });

  test("a letter can be taken back, follows a merge, and is in the pupil's export", async () => {
    const { db, teacher, pupils, read, shown, print } = await scene();
    const [amara, ben] = pupils;
    await print(await read(ago(30), { pupils: ben.id }));
    await print(await read());
    await forgetLetters(db, teacher, shown(await read()));
    expect((await read()).map(({ span }) => span.begins)).toEqual(["first-letter", "last-letter"]);
    await mergePupils(db, teacher, { keptId: amara.id, duplicateId: ben.id });
    expect((await read())[0].span.since).toEqual(ago(30));
    expect((await exportPupil(db, teacher, amara.id)).letters).toMatchObject([{ until: ago(30) }]);
  });

  async function everyoneIn({ db, teacher, classId }, query = {}) {
    const { letters, leftOut } = await readLetters(db, teacher, classId, query);
    return [letters.map(({ pupil }) => pupil.givenName), leftOut.map(({ givenName }) => givenName)];
  }

  test.each([1, 2])("everyone has a letter after the year's end, when %i went on", async (going) => {
    const made = await scene();
    const pupilIds = made.pupils.slice(0, going).map(({ id }) => id);
    await endYear(made.db, made.teacher, { classId: made.classId, next: { to: "new", name: "Next", pupilIds } });
    expect(await everyoneIn(made)).toEqual([["Amara", "Ben"], []]);
  });

  test("a leaver is said to be left out, unless both days are named or nobody else is there", async () => {
    const made = await scene();
    const remove = ({ id }) => removePupils(made.db, made.teacher, { classId: made.classId, pupilIds: [id] });
    await remove(made.pupils[0]);
    expect(await everyoneIn(made)).toEqual([["Ben"], ["Amara"]]);
    const [from, to] = [ago(9), ago(-1)].map((moment) => dayOf(moment, "UTC"));
    expect(await everyoneIn(made, { from, to })).toEqual([["Amara", "Ben"], []]);
    await remove(made.pupils[1]);
    expect(await everyoneIn(made)).toEqual([["Amara", "Ben"], []]);
  });

  test("a letter that makes no sense is refused", async () => {
    const { read, shown, print } = await scene();
    await expect(print(await read(ago(-1)))).rejects.toMatchObject({
      message: expect.stringContaining("still to come"),
    });
    const [letter] = await read();
    const backwards = shown([{ ...letter, span: { since: ago(1), until: ago(2) } }]);
    expect(shownLettersSchema.safeParse(backwards).error.issues[0].message).toContain("begin after it ends");
  });

  test("the next class goes on from the last letter, and changes nothing that the old class sees", async () => {
    const { db, classId, teacher, pupils, read, play, print } = await scene();
    const [amara] = pupils;
    await play(() => run(["6*7", "7*8", "6*9", "8*9", "7*9", "6*8", "8*12", "7*12"]), [1]);
    await print(await read(ago(10)));
    const next = await makeClass(db, [], { teacher });
    await movePupils(db, teacher, { classId, pupilIds: [amara.id], toClassId: next.id, stay: false });
    await nextMoment();
    await changeSupport(db, teacher, { classId: next.id, pupilIds: [amara.id], switches: { smallNumbers: true } });
    await nextMoment();

    const stopIn = async (id: string) => (await requirePupilReport(db, teacher, id, amara.id, {})).place.stop.id;
    expect([await stopIn(classId), await stopIn(next.id)]).toEqual(["carrying", "three-numbers"]);
    expect((await readLetters(db, teacher, next.id, {})).letters[0].span.since).toEqual(ago(10));
    expect((await read()).map(({ pupil }) => pupil.givenName)).toEqual(["Ben"]);
    const leavers = await read(new Date(), { pupils: amara.id });
    expect(leavers).toMatchObject([{ card: undefined }]);
    await expect(print(leavers)).rejects.toMatchObject({ code: "not-found" });
  });
});
