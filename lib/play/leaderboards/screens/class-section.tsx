import { TrendingUp } from "lucide-react";
import type { ReactNode } from "react";
import type { Person } from "@/lib/people/accounts/person";
import { classAddress } from "@/lib/people/classes/pages";
import { figure } from "@/lib/platform/language/notation";
import { MAIN_GAMES } from "@/lib/play/list";
import { GameCard } from "@/lib/play/progress/screens/game-card";
import { RefreshWhenSent } from "@/lib/play/progress/screens/refresh-when-sent";
import { amount } from "@/lib/ui/amount";
import { ButtonLink } from "@/lib/ui/button";
import { ChipLink } from "@/lib/ui/chip";
import { Empty } from "@/lib/ui/empty";
import { Monster } from "@/lib/ui/monster";
import type { ClassLeaderboards, Leaderboards } from "../class-leaderboards";
import type { Period } from "../class-ranking";
import { Ranking } from "./ranking";

const PERIODS = [
  { period: "week", label: "This week" },
  { period: "all", label: "All time" },
] as const;

const addressOf = (classId: string, period: Period): string => `/leaderboards?class=${classId}&period=${period}`;

interface ClassSectionProps extends ClassLeaderboards {
  readonly kind: Person["kind"];
}

export function ClassSection({ kind, classes, chosen, period, boards }: ClassSectionProps): ReactNode {
  return (
    <section className="flex flex-col gap-5">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="wrap-anywhere text-3xl">{chosen.name}</h2>
        {classes.length > 1 && (
          <nav aria-label="Classes" className="flex max-w-full flex-wrap gap-1.5">
            {classes.map(({ id, name }) => (
              <ChipLink
                key={id}
                href={addressOf(id, period)}
                aria-current={id === chosen.id || undefined}
                className="max-w-full"
              >
                <span className="truncate">{name}</span>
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

function Shown({ boards: { goal, games, improved }, classId, period }: ShownProps): ReactNode {
  return (
    <>
      <RefreshWhenSent />
      <ClassGoal {...goal} />
      <nav aria-label="Period" className="flex gap-1.5">
        {PERIODS.map((each) => (
          <ChipLink
            key={each.period}
            href={addressOf(classId, each.period)}
            aria-current={each.period === period || undefined}
          >
            {each.label}
          </ChipLink>
        ))}
      </nav>
      <div className="grid gap-5 lg:grid-cols-3">
        {MAIN_GAMES.map((game) => (
          <GameCard key={game.name} game={game}>
            <Ranking title={game.name} rows={games[game.family]} empty="Nobody is out in front yet." />
          </GameCard>
        ))}
      </div>
      <section className="piece grid items-center gap-x-5 gap-y-2 rounded-3xl bg-yellow/20 p-4 lg:grid-cols-2">
        <div className="flex items-center gap-3">
          <TrendingUp className="size-14 shrink-0 text-accent" strokeWidth={2.5} />
          <div>
            <h3 className="text-2xl">Most improved this week</h3>
            <p className="text-sm text-soft">How many more points than in your own usual week, from every game.</p>
          </div>
        </div>
        <Ranking title="Most improved" rows={improved} sign="+" empty="Beat your usual week to be here." />
      </section>
      <p className="text-sm text-soft">
        Only the top is shown, and only you see your own place. Being quick earns nothing. Weeks start on Monday.
      </p>
    </>
  );
}

function Off({ kind, classId }: { readonly kind: Person["kind"]; readonly classId: string }): ReactNode {
  const action =
    kind === "adult" ? (
      <ButtonLink href={classAddress(classId, "settings")}>Class settings</ButtonLink>
    ) : (
      <ButtonLink href="/me">My progress</ButtonLink>
    );
  return (
    <Empty title="Leaderboards are off for this class" mood="idle" action={action}>
      {kind === "adult" ? "Pupils still see their own progress." : "You can still see your own points and bests."}
    </Empty>
  );
}

function ClassGoal({ points, target }: Leaderboards["goal"]): ReactNode {
  const reached = points >= target;
  const tally = `${figure(points)} of ${amount(target, "point")}`;
  return (
    <section aria-label="Class goal" className="piece flex items-center gap-3 rounded-3xl bg-surface p-4 sm:gap-5">
      <Monster mood={reached ? "happy" : "hungry"} label={null} className="w-20 sm:w-28" />
      <div className="flex min-w-0 flex-1 flex-col gap-2">
        <h3 className="text-xl sm:text-2xl">{reached ? "You filled the monster up!" : "Feed the monster together"}</h3>
        <div
          role="progressbar"
          aria-label="This week’s goal"
          aria-valuemax={target}
          aria-valuenow={Math.min(points, target)}
          aria-valuetext={tally}
          className="h-6 overflow-hidden rounded-full border-2 border-edge bg-tint"
        >
          <div className="chosen h-full" style={{ width: `${reached ? 100 : (100 * points) / target}%` }} />
        </div>
        <p className="text-sm text-soft">
          <strong className="font-display font-semibold text-ink text-lg">{tally}</strong> this week. Everyone’s points
          count, from every game.
        </p>
      </div>
    </section>
  );
}

const WHAT = "A class fills up the monster together each week, and sees who has solved the most without help.";

const WAYS_ON = {
  guest: {
    title: "Play with your class",
    href: "/sign-in?next=/leaderboards",
    label: "Sign in",
    how: "Sign in with your card or class code.",
  },
  pupil: {
    title: "You are not in a class",
    href: "/me",
    label: "My progress",
    how: "Your teacher can add you to one.",
  },
  adult: { title: "You have no class yet", href: "/teach", label: "Make a class", how: "" },
} as const;

/** What stands in for the class boards, for a guest or someone with no class. */
export function NoClass({ kind }: { readonly kind: Person["kind"] | "guest" }): ReactNode {
  const { title, href, label, how } = WAYS_ON[kind];
  const action = (
    <>
      <ButtonLink href={href} tone="main">
        {label}
      </ButtonLink>
      {kind === "guest" && <ButtonLink href="/sign-in/adult?next=/leaderboards">For teachers</ButtonLink>}
    </>
  );
  return (
    <Empty title={title} mood="hungry" action={action}>
      {WHAT} {how}
    </Empty>
  );
}
