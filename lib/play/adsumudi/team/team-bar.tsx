import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { seatLetter } from "@/lib/play/boards/table/names";
import { ChipButton } from "@/lib/ui/chip";
import { classNames } from "@/lib/ui/class-names";
import { Panel } from "@/lib/ui/panel";
import { AskingChip } from "@/lib/ui/question";
import type { Team, TeamProps } from "./use-team";
import { cardNumber, wishWords } from "./words";

const WORDS = wordsOf("adsumudiTeam");

interface TeamBarProps {
  readonly table: TeamProps;
  readonly team: Team;
}

/** How far the team has got, who is answering, and the way to stop. */
export function TeamBar({ table, team }: TeamBarProps): ReactNode {
  const { view, occupants, presenting, moveOn } = table;
  const { game } = view;
  const countsAnswers = game.wholeClass || (game.cards === 1 && game.slots.length > 1);
  const score = countsAnswers ? game.total : game.cardsDone;
  // Only people at other screens can keep the team waiting.
  const othersHere = game.people.some((seat) => !team.seats.includes(seat));
  const crowded = team.working && team.seats.length > 3;
  const wished = othersHere && wishWords(game, occupants);

  return (
    <>
      <div className="flex min-h-11 shrink-0 flex-wrap items-center justify-between gap-x-2 gap-y-1 roomy:gap-x-5">
        <p
          className={classNames(
            "flex shrink-0 flex-col gap-x-6 whitespace-nowrap font-display font-semibold leading-tight tablet:flex-row tablet:text-xl",
            presenting ? "roomy:text-4xl" : "roomy:text-2xl",
          )}
        >
          <span>{WORDS.card({ number: cardNumber(game), cards: game.cards })}</span>{" "}
          <span key={score} className="flex items-center gap-1.5 text-accent motion-safe:animate-pop">
            <Trophy className="size-[1em]" />
            {WORDS[countsAnswers ? "answersFound" : "cardsSolved"]({ count: score })}
          </span>
        </p>
        <div
          className={classNames(
            "flex min-w-0 flex-1 justify-end",
            crowded && "max-sm:order-last max-sm:basis-full short:order-none short:basis-0",
            game.slots.length > 1 && "tight:order-none! tight:basis-0!",
          )}
        >
          {team.working && team.seats.length > 1 && <WhoIsAnswering table={table} team={team} />}
        </div>
        {moveOn && team.working && !presenting && (othersHere || game.wholeClass) && (
          <AskingChip {...WORDS.moveOnQuestion} onYes={moveOn}>
            {WORDS.moveOn}
          </AskingChip>
        )}
        {!game.wholeClass && team.seats.length > 0 && (
          <AskingChip
            {...WORDS.stopQuestion}
            loss={table.onlyTry ? WORDS.onlyTry : WORDS.stopQuestion.loss}
            onYes={team.stop}
          >
            {WORDS.stop}
          </AskingChip>
        )}
      </div>
      {wished && (
        <Panel role="status" look="notice" className="shrink-0 py-1! text-sm">
          {wished}
        </Panel>
      )}
    </>
  );
}

function WhoIsAnswering({ table: { occupants }, team }: TeamBarProps): ReactNode {
  return (
    <fieldset aria-label={WORDS.whoAnswers} className="-m-1 flex min-w-0 items-center gap-1 overflow-x-auto p-1">
      {/* On a narrow phone, the Spanish would push the second seat out of sight. */}
      <span aria-hidden className="me-1 whitespace-nowrap text-sm text-soft max-[23rem]:[&:lang(es)]:hidden">
        {WORDS.whoAnswersShort({ wide: (words) => <span className="max-lg:hidden">{words}</span> })}
      </span>
      {team.seats.map((seat) => (
        <ChipButton
          key={seat}
          aria-label={occupants[seat]?.name}
          aria-pressed={seat === team.answering}
          onClick={() => team.setAnswering(seat === team.answering ? null : seat)}
          className="shrink-0"
        >
          {seatLetter(seat)}
        </ChipButton>
      ))}
    </fieldset>
  );
}
