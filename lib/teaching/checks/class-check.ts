/** How a check that was set as work went, and how it compares with the class's earlier ones on that topic. */
import type { Database } from "@/db/database";
import type { CheckItem } from "@/lib/games/check-item";
import { type Comparison, compareSittings, type Paired, type Score } from "@/lib/learning/checks/change";
import type { CheckWork } from "@/lib/learning/checks/forms";
import { commonest } from "@/lib/learning/skills/tally";
import { type Day, dayOf } from "@/lib/platform/days";
import type { ReportedPupil, Scope } from "@/lib/teaching/scope";
import { readSeries, type SetCheck } from "./series";
import { type CheckSitting, readSittings } from "./sittings";

/** A pupil for whom it was set. */
export interface Candidate {
  readonly pupil: ReportedPupil;
  /** It is known to have reached no device of theirs. */
  readonly unreceived: boolean;
}

export interface Sat {
  readonly pupil: ReportedPupil;
  readonly sitting: CheckSitting;
}

export interface MissedItem {
  readonly item: CheckItem;
  /** By how many pupils. "I don't know" is a miss. */
  readonly missed: number;
  /** The commonest wrong answer, and how many gave it. Null if they all said that they did not know. */
  readonly usual: { readonly given: string; readonly pupils: number } | null;
}

export interface EarlierCheck {
  readonly assignmentId: string;
  readonly day: Day;
  /** Of the pupils who finished both. Null if none did. */
  readonly comparison: Comparison<Paired & { readonly personId: string }> | null;
}

export interface ClassCheck {
  readonly work: CheckWork;
  readonly day: Day;
  /** Lowest first. Only these are in any figure. */
  readonly finished: readonly Sat[];
  readonly unfinished: readonly Sat[];
  readonly absent: readonly Candidate[];
  /** Most often first. */
  readonly missed: readonly MissedItem[];
  /** Newest first. */
  readonly earlier: readonly EarlierCheck[];
}

/** `candidates` are whom it was set for. Holding the scope shows that the viewer teaches the class. */
export async function readClassCheck(
  db: Database,
  { taught }: Pick<Scope, "taught">,
  set: SetCheck,
  candidates: readonly Candidate[],
): Promise<ClassCheck> {
  const dayOfCheck = ({ starts, setAt }: SetCheck): Day => starts ?? dayOf(setAt, taught.timeZone);
  const newestFirst = (one: SetCheck, other: SetCheck): number =>
    dayOfCheck(other).localeCompare(dayOfCheck(one)) || other.practice.form - one.practice.form;
  const series = await readSeries(db, taught.id, set.practice);
  const before = series.filter((other) => newestFirst(set, other) < 0).sort(newestFirst);

  const pupils = candidates.map(({ pupil }) => pupil);
  const sittings = await readSittings(db, pupils, [set.id, ...before.map(({ id }) => id)]);
  const byKey = new Map(sittings.map((sitting) => [`${sitting.assignmentId} ${sitting.personId}`, sitting]));
  const sittingOf = (checkId: string, { id }: ReportedPupil): CheckSitting | undefined => byKey.get(`${checkId} ${id}`);

  const begun = pupils.flatMap((pupil) => {
    const sitting = sittingOf(set.id, pupil);
    return sitting ? { pupil, sitting } : [];
  });
  const finished = begun.filter(({ sitting }) => sitting.finished).sort((a, b) => a.sitting.right - b.sitting.right);

  const pairsWith = ({ id }: SetCheck): (Paired & { personId: string })[] =>
    finished.flatMap(({ pupil, sitting }) => {
      const then = sittingOf(id, pupil);
      const cameFirst = then?.finished && then.at <= sitting.beganAt;
      return cameFirst ? { personId: pupil.id, before: scoreOf(then), after: scoreOf(sitting) } : [];
    });

  return {
    work: set.practice,
    day: dayOfCheck(set),
    finished,
    unfinished: begun.filter(({ sitting }) => !sitting.finished),
    absent: candidates.filter(({ pupil }) => !sittingOf(set.id, pupil)),
    missed: missedItems(finished),
    earlier: before.map((one) => ({
      assignmentId: one.id,
      day: dayOfCheck(one),
      comparison: compareSittings(pairsWith(one)),
    })),
  };
}

function scoreOf({ right, asked }: CheckSitting): Score {
  return { right, total: asked };
}

function missedItems(finished: readonly Sat[]): MissedItem[] {
  const misses = finished.flatMap(({ sitting }) => sitting.misses);
  return commonest(misses, ({ position }) => `${position}`).map((same) => {
    const answers = same.flatMap(({ entered }) => entered ?? []);
    const [usual] = commonest(answers, (given) => given);
    return { item: same[0].item, missed: same.length, usual: usual ? { given: usual[0], pupils: usual.length } : null };
  });
}
