"use client";

import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import type { Practice } from "@/lib/games/practice";
import type { Stop } from "@/lib/learning/path/stops";
import { practiceOfWork, stopOfWork } from "@/lib/learning/path/work";
import { localPath } from "@/lib/platform/language/local-path";
import { withWords, wordsOf } from "@/lib/platform/language/words";
import { Dealing } from "@/lib/play/boards/dealing";
import { isNewTo } from "@/lib/play/boards/first-turn/after-first-turn";
import type { Boards } from "@/lib/play/descriptor";
import { isDone, loadAssignments, NO_TALLY, type StoredAssignment } from "@/lib/play/device/assignments";
import { loadJourney, noteTaught } from "@/lib/play/device/journey";
import { useWatched } from "@/lib/play/device/outbox/watch";
import { useOpened } from "@/lib/play/device/use-opened";
import { Lesson } from "@/lib/play/lessons/lesson";
import { gameOf } from "@/lib/play/list";
import { AssignedLink, workAddress } from "@/lib/play/practice/assigned-link";
import { AssignmentTracker } from "@/lib/play/practice/assignment-tracker";
import { useUndelivered } from "@/lib/play/practice/undelivered";
import { ButtonLink } from "@/lib/ui/button";
import { Confetti } from "@/lib/ui/confetti";
import { Empty } from "@/lib/ui/empty";
import { GameScreen } from "@/lib/ui/game-screen";
import { PageShell } from "@/lib/ui/page-shell";
import { loadTitledWork, useSetWork } from "./use-set-work";

const WORDS = wordsOf("practiceScreen");
const SET_WORK_WORDS = wordsOf("homeSetWork");

interface Opened {
  readonly tracker: AssignmentTracker;
  readonly practice: Practice;
  readonly boards: Boards;
  readonly newcomer: boolean;
  /** The stop that was set, if the player has not had its lesson. */
  readonly lesson: Stop | undefined;
}

/** `problem` is why it cannot be played. Without one, the address names none of this player's assignments. */
interface Unopened {
  readonly problem?: string;
}

async function open(): Promise<Opened | Unopened> {
  const query = new URLSearchParams(location.search);
  const json = query.get("try");
  if (json !== null) {
    // Only a trial needs zod.
    const assigned = (await withWords(import("./trial"))).readTrial(json);
    return typeof assigned === "string"
      ? { problem: assigned }
      : loadGame(new AssignmentTracker({ assigned, tally: NO_TALLY }, { trial: true }));
  }
  const stored = (await loadTitledWork()).find(isAskedFor);
  return stored ? loadGame(new AssignmentTracker(stored)) : {};
}

function isAskedFor({ assigned }: StoredAssignment): boolean {
  return assigned.id === new URLSearchParams(location.search).get("id");
}

async function loadGame(tracker: AssignmentTracker): Promise<Opened | Unopened> {
  const { assigned } = tracker.snapshot();
  if (assigned.practice.game === "today") {
    location.replace(localPath(workAddress(assigned)));
    // Dealing stays on show until the other page comes.
    return new Promise(() => undefined);
  }
  const [practice, stop] = [practiceOfWork(assigned.practice), stopOfWork(assigned.practice)];
  if (!practice) return { problem: SET_WORK_WORDS.tooNew };
  const boards = await gameOf(practice.game).load();
  const isTrial = tracker.purpose === "trial";
  const lesson = stop && (isTrial || !(await loadJourney()).taught.includes(stop.id)) ? stop : undefined;
  return { tracker, practice, boards, lesson, newcomer: !isTrial && (await isNewTo(boards.practiceMode)) };
}

export function AssignmentScreen(): ReactNode {
  const opened = useOpened(open);
  if (!opened) return <Dealing title={SET_WORK_WORDS.title} />;
  if ("tracker" in opened) return <Practising {...opened} />;
  return (
    <PageShell title={SET_WORK_WORDS.title} className="flex flex-col gap-4">
      {opened.problem ? <Empty title={WORDS.cannotTry}>{opened.problem}</Empty> : <Assignments />}
    </PageShell>
  );
}

/** Nothing is dealt until the lesson is over, so that its time is not put down to the first card. */
function Practising({ tracker, practice, boards, newcomer, lesson }: Opened): ReactNode {
  const [finished, setFinished] = useState(() => tracker.isDone());
  const [learning, setLearning] = useState(newcomer);
  const [taught, setTaught] = useState(false);
  if (finished) return <AllDone tracker={tracker} practice={practice} />;
  if (learning && boards.FirstTurn) return <boards.FirstTurn onDone={() => setLearning(false)} />;
  if (lesson && !taught) {
    const onDone = (): void => {
      if (tracker.purpose !== "trial") void noteTaught(lesson.id);
      setTaught(true);
    };
    return <Lesson stop={lesson} onDone={onDone} />;
  }
  return <Playing tracker={tracker} practice={practice} boards={boards} onFinish={() => setFinished(true)} />;
}

function Playing({
  tracker,
  practice,
  boards,
  onFinish,
}: Omit<Opened, "newcomer" | "lesson"> & { onFinish(): void }): ReactNode {
  useSyncExternalStore(tracker.subscribe, tracker.snapshot);
  const [deal] = useState(() => async () => ({ Screen: await boards.openPractice(tracker, practice) }));
  const dealt = useOpened(deal);
  return dealt ? <dealt.Screen onFinish={onFinish} /> : <Dealing game={practice.game} title={SET_WORK_WORDS.title} />;
}

/** Lists the player's assignments. The one in the address may still be on its way, and opens when it comes. */
function Assignments(): ReactNode {
  const { all, delivery } = useSetWork();
  const undelivered = useUndelivered(delivery);
  const arrived = all.some(isAskedFor);
  useEffect(() => {
    if (arrived) location.reload();
  }, [arrived]);

  if (all.length > 0 || undelivered) {
    return (
      <ul className="flex flex-col gap-4">
        {undelivered && <li className="flex">{undelivered}</li>}
        {all.map((stored) => (
          <li key={stored.assigned.id} className="flex">
            <AssignedLink {...stored} />
          </li>
        ))}
      </ul>
    );
  }
  if (delivery === "checking") return <p className="m-auto text-soft">{SET_WORK_WORDS.looking}</p>;
  return (
    <Empty
      title={WORDS.nothing}
      action={
        <ButtonLink tone="main" href="/">
          {WORDS.chooseGame}
        </ButtonLink>
      }
    >
      {WORDS.whenSignedIn}
    </Empty>
  );
}

function AllDone({ tracker, practice }: Pick<Opened, "tracker" | "practice">): ReactNode {
  const { id, title, amount, practice: work } = tracker.snapshot().assigned;
  // After a check, any number would be taken for its score.
  const isCounted = work.game !== "check";
  const more = useWatched(loadAssignments)?.some((other) => other.assigned.id !== id && !isDone(other));
  return (
    <GameScreen game={practice.game} title={SET_WORK_WORDS.title} className="relative flex">
      <Confetti />
      <Empty
        title={WORDS.allDone}
        mood="happy"
        number={isCounted ? amount : undefined}
        action={
          <>
            <ButtonLink tone="main" href="/">
              {WORDS.home}{" "}
            </ButtonLink>
            {more && <ButtonLink href="/practice">{WORDS.next}</ButtonLink>}
          </>
        }
      >
        <strong className="block text-ink">{title}</strong> {isCounted && `${tracker.countInWords()}. `}
        {tracker.purpose === "trial" ? WORDS.trial : WORDS.wellDone}
      </Empty>
    </GameScreen>
  );
}
