import type { ReactNode } from "react";
import type { Writing } from "@/lib/games/adsumudi/minute/view";
import { wordsOf } from "@/lib/platform/language/words";
import { Countdown } from "@/lib/play/boards/table/countdown";
import { classNames } from "@/lib/ui/class-names";
import { Panel } from "@/lib/ui/panel";
import { CardPicture } from "../card-picture";
import { finished } from "../table/finished";
import { BesideCard } from "../ways/beside-card";
import { Commands } from "../ways/commands";
import type { MinuteProps } from "./props";
import { Standings } from "./standings";

const WORDS = wordsOf("minuteSheet");
const TABLE_WORDS = wordsOf("adsumudiTable");

/** The card and the clock, for a screen on which nobody is entering answers. */
export function Watching({ writing, ...props }: MinuteProps & { readonly writing: Writing }): ReactNode {
  const { view, now, moveOn, presenting } = props;
  const { card } = writing;
  const onPaper = view.game.entry === "in-turn" && writing.name === "writing";
  const collecting = writing.name === "collecting";
  const label = writing.name === "entering" ? WORDS.skipTurn : onPaper ? WORDS.endWriting : WORDS.showAnswers;
  const question = writing.name === "entering" ? WORDS.skipQuestion : undefined;
  return (
    <BesideCard huge card={<CardPicture card={card} stars={card.stars} mood="hungry" className="size-full" />}>
      <Panel className="flex min-h-0 flex-1 flex-col items-center justify-center text-center roomy:gap-3">
        <Countdown
          deadline={view.status.over || collecting ? null : view.status.deadline}
          now={now}
          className={classNames("text-5xl", presenting ? "roomy:text-[9rem]" : "roomy:text-8xl")}
        />
        <h2 className="text-xl roomy:text-4xl">
          {onPaper ? WORDS.writeDown({ target: card.target }) : progress(props, writing)}
        </h2>
        <p className="text-sm text-soft roomy:text-2xl">{onPaper ? WORDS.pointEach : aside(props, writing)}</p>
      </Panel>
      <Standings {...props} />
      <Commands keys={presenting} commands={[moveOn && !collecting && { key: "E", label, question, run: moveOn }]} />
    </BesideCard>
  );
}

function progress({ view, occupants }: MinuteProps, { name, turn }: Writing): ReactNode {
  if (name === "collecting") return WORDS.pencilsDown;
  if (turn !== null) return WORDS.entering({ name: occupants[turn]?.name ?? "" });
  return TABLE_WORDS.finished({ ...finished(view), count: (done) => <span>{done}</span> });
}

function aside({ view }: MinuteProps, { name, answered }: Writing): string {
  if (name === "collecting") return WORDS.collecting;
  const busy = name === "writing" ? answered - finished(view).done : 0;
  return busy > 0 ? WORDS.begun({ count: busy }) : WORDS.hidden;
}
