import { TrendingUp } from "lucide-react";
import type { ReactNode } from "react";
import type { Person } from "@/lib/people/accounts/person";
import { classAddress } from "@/lib/people/classes/pages";
import { weekdayWords } from "@/lib/platform/day-words";
import { wordsOf } from "@/lib/platform/language/words";
import { MAIN_GAMES } from "@/lib/play/list";
import { GameCard } from "@/lib/play/progress/screens/game-card";
import { RefreshWhenSent } from "@/lib/play/progress/screens/refresh-when-sent";
import { ButtonLink } from "@/lib/ui/button";
import { ChipLink } from "@/lib/ui/chip";
import { Empty } from "@/lib/ui/empty";
import { Monster } from "@/lib/ui/monster";
import type { ClassLeaderboards, Leaderboards } from "../class-leaderboards";
import type { Period } from "../class-ranking";
import { Ranking } from "./ranking";

const WORDS = wordsOf("classLeaderboards");
const BOARDS = wordsOf("leaderboards");

const PERIODS: readonly Period[] = ["week", "all"];

const addressOf = (classId: string, period: Period): string => `/leaderboards?class=${classId}&period=${period}`;

interface ClassSectionProps extends ClassLeaderboards {
  readonly kind: Person["kind"];
}

export function ClassSection({ kind, classes, chosen, period, boards }: ClassSectionProps): ReactNode {
  return (
    <section className="flex flex-col gap-5">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="wrap-anywhere text-3xl">
          <bdi>{chosen.name}</bdi>
        </h2>
        {classes.length > 1 && (
          <nav aria-label={WORDS.classes} className="flex max-w-full flex-wrap gap-1.5">
            {classes.map(({ id, name }) => (
              <ChipLink
                key={id}
                href={addressOf(id, period)}
                aria-current={id === chosen.id || undefined}
                className="max-w-full"
              >
                <bdi className="truncate">{name}</bdi>
              </ChipLink>
            ))}
          </nav>
        )}
      </div>
      {boards ? <Shown boards={boards} classId={chosen.id} period={period} /> : <Off kind={kind} classId={chosen.id} />}
    </section>
  );
}

interface ShownProps {
  readonly boards: Leaderboards;
  readonly classId: string;
  readonly period: Period;
}

function Shown({ boards: { goal, games, improved, weekStartsOn }, classId, period }: ShownProps): ReactNode {
  return (
    <>
      <RefreshWhenSent />
      <ClassGoal {...goal} />
      <nav aria-label={WORDS.period} className="flex gap-1.5">
        {PERIODS.map((each) => (
          <ChipLink key={each} href={addressOf(classId, each)} aria-current={each === period || undefined}>
            {BOARDS.spans[each]}
          </ChipLink>
        ))}
      </nav>
      <div className="grid gap-5 lg:grid-cols-3">
        {MAIN_GAMES.map((game) => (
          <GameCard key={game.name} game={game}>
            <Ranking title={game.name} rows={games[game.family]} empty={WORDS.empty} />
          </GameCard>
        ))}
      </div>
      <section className="piece grid items-center gap-x-5 gap-y-2 rounded-3xl bg-yellow/20 p-4 lg:grid-cols-2">
        <div className="flex items-center gap-3">
          <TrendingUp className="size-14 shrink-0 text-accent" strokeWidth={2.5} />
          <div>
            <h3 className="text-2xl">{WORDS.improved.heading}</h3>
            <p className="text-sm text-soft">{WORDS.improved.rule}</p>
          </div>
        </div>
        <Ranking title={WORDS.improved.title} rows={improved} sign="+" empty={WORDS.improved.empty} />
      </section>
      <p className="text-sm text-soft">
        {WORDS.onlyTheTop} {WORDS.weekStart({ weekday: weekdayWords(weekStartsOn) })}
      </p>
    </>
  );
}

function Off({ kind, classId }: { readonly kind: Person["kind"]; readonly classId: string }): ReactNode {
  const action =
    kind === "adult" ? (
      <ButtonLink href={classAddress(classId, "settings")}>{WORDS.off.settings}</ButtonLink>
    ) : (
      <ButtonLink href="/me">{BOARDS.myProgress}</ButtonLink>
    );
  return (
    <Empty title={WORDS.off.title} mood="idle" action={action}>
      {WORDS.off[kind]}
    </Empty>
  );
}

function ClassGoal({ points, target }: Leaderboards["goal"]): ReactNode {
  const reached = points >= target;
  return (
    <section
      aria-label={WORDS.goal.label}
      className="piece flex items-center gap-3 rounded-3xl bg-surface p-4 sm:gap-5"
    >
      <Monster mood={reached ? "happy" : "hungry"} label={null} className="w-20 sm:w-28" />
      <div className="flex min-w-0 flex-1 flex-col gap-2">
        <h3 className="text-xl sm:text-2xl">{reached ? WORDS.goal.reached : WORDS.goal.feed}</h3>
        <div
          role="progressbar"
          aria-label={WORDS.goal.bar}
          aria-valuemax={target}
          aria-valuenow={Math.min(points, target)}
          aria-valuetext={WORDS.goal.tally({ points, target })}
          className="h-6 overflow-hidden rounded-full border-2 border-edge bg-tint"
        >
          <div className="chosen h-full" style={{ width: `${reached ? 100 : (100 * points) / target}%` }} />
        </div>
        <p className="text-sm text-soft">
          {WORDS.goal.progress({
            points,
            target,
            b: (tally) => <strong className="font-display font-semibold text-ink text-lg">{tally}</strong>,
          })}
        </p>
      </div>
    </section>
  );
}

const WAYS_ON = { guest: "/sign-in?next=/leaderboards", pupil: "/me", adult: "/teach" } as const;

/** What stands in for the class boards, for a guest or someone with no class. */
export function NoClass({ kind }: { readonly kind: Person["kind"] | "guest" }): ReactNode {
  const { title, label } = WORDS.noClass[kind];
  const action = (
    <>
      <ButtonLink href={WAYS_ON[kind]} tone="main">
        {label}
      </ButtonLink>
      {kind === "guest" && (
        <ButtonLink href="/sign-in/adult?next=/leaderboards">{WORDS.noClass.forTeachers}</ButtonLink>
      )}
    </>
  );
  return (
    <Empty title={title} mood="hungry" action={action}>
      {WORDS.noClass.about} {kind !== "adult" && WORDS.noClass[kind].how}
    </Empty>
  );
}
