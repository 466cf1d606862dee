import { Trophy } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Scoreboard } from "@/lib/play/boards/table/scoreboard";
import { Chip } from "@/lib/ui/chip";
import type { MinuteProps } from "./props";

const WORDS = wordsOf("minuteScores");

/** A tie can put a whole class in the lead. */
const MOST_LEADERS = 5;

/** Cards won: everyone's round a table, but in a class only the leaders' and one's own. */
export function Standings({ view, viewer, occupants }: MinuteProps): ReactNode {
  const { open, standings } = view.game;
  if (open) {
    return (
      <Scoreboard
        view={view}
        occupants={occupants}
        scores={standings.map(({ cards }) => cards)}
        unit="card"
        notes={standings.map(({ points }) => WORDS.points({ points }))}
        className="flex w-full shrink-0 flex-wrap gap-1.5"
      />
    );
  }
  const shown = standings.filter(({ seat }, place) => place < MOST_LEADERS || seat === viewer);
  if (shown.length === 0) return null;
  const b = (who: ReactNode): ReactElement => <b className="font-semibold">{who}</b>;
  return (
    <ul aria-label={WORDS.scores} className="flex shrink-0 flex-wrap justify-center gap-1.5">
      {shown.map(({ seat, cards, points }) => (
        <li key={seat}>
          <Chip className="roomy:text-xl">
            {seat !== viewer && <Trophy />}
            {seat === viewer
              ? WORDS.yourStanding({ b, cards, points })
              : WORDS.standing({ b, name: occupants[seat]?.name ?? "", cards, points })}
          </Chip>
        </li>
      ))}
      {standings.length > shown.length && (
        <li>
          <Chip className="roomy:text-xl">{WORDS.more({ count: standings.length - shown.length })}</Chip>
        </li>
      )}
    </ul>
  );
}
