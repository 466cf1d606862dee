import { createContext, type ReactNode, useContext } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Button, ButtonLink } from "@/lib/ui/button";
import { Confetti } from "@/lib/ui/confetti";
import { Monster } from "@/lib/ui/monster";
import type { BoardProps } from "./board";
import { whoWon } from "./names";

const WORDS = wordsOf("tableScreen");

interface ResultProps extends Pick<BoardProps<unknown, unknown>, "view" | "occupants" | "again"> {
  /** The headline. By default it says who won. */
  readonly title?: string;
  /** In the monster's mouth: the top score, unless given. */
  readonly score?: number;
  /** On the button that starts the next game: "Play again", unless given. */
  readonly againLabel?: string;
  /** What else there is to say about the game. */
  readonly children?: ReactNode;
}

/** Where a game is part of something longer, the one way on from its result. */
export const WayOn = createContext<ReactNode>(null);

/** The end of a game. It celebrates the top, and never says who came last. It fills its parent. */
export function Result({ view, occupants, again, title, score, againLabel, children }: ResultProps): ReactNode {
  const wayOn = useContext(WayOn);
  if (!view.status.over) return null;
  const { scores, winners, shared } = view.status;
  const names = occupants.map(({ name }) => name);
  const top = score ?? Math.max(0, ...scores);
  const peopleWon = winners.length === 0 ? top > 0 && !shared : winners.some((seat) => !view.players[seat]?.computer);
  const namesSeveral = !title && winners.length > 1 && winners.length < names.length;

  return (
    <section aria-label={WORDS.result} className="piece relative size-full overflow-hidden rounded-4xl bg-tint">
      {peopleWon && <Confetti />}
      <div className="flex size-full flex-col items-center justify-center-safe gap-x-10 gap-y-2 overflow-y-auto p-4 text-center wide:flex-row tight:gap-x-3 tight:p-2">
        <Monster
          number={top}
          mood={peopleWon ? "happy" : "idle"}
          label={WORDS.topScore({ score: top })}
          className="w-[min(40vw,20dvh)] wide:w-[min(30vw,55dvh)] short:w-[18vw]"
        />
        <div className="flex max-h-full w-full max-w-xl flex-col items-center gap-3 tight:gap-1.5 roomy:gap-5">
          <h2
            data-read=""
            className={
              namesSeveral ? "text-xl tight:text-base tablet:text-3xl" : "text-3xl tight:text-2xl tablet:text-5xl"
            }
          >
            {title ?? whoWon(winners, names)}
          </h2>
          {children}
          <div className="flex flex-wrap justify-center gap-3 pb-2 tight:*:text-base">
            {again && (
              <Button autoFocus tone="main" onClick={again}>
                {againLabel ?? WORDS.playAgain}
              </Button>
            )}
            {wayOn ?? <ButtonLink href="/">{WORDS.home}</ButtonLink>}
          </div>
        </div>
      </div>
    </section>
  );
}
