import { X } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { cardKey } from "@/lib/games/adsumudi/draw";
import { lastAnswers } from "@/lib/games/adsumudi/minute/sheet";
import type { MinuteMove } from "@/lib/games/adsumudi/minute/state";
import type { Writing } from "@/lib/games/adsumudi/minute/view";
import type { Refusal, Seat } from "@/lib/games/game";
import { type ReadProblem, readEquation } from "@/lib/math/read";
import { plainSum } from "@/lib/math/tokens";
import { wordsOf } from "@/lib/platform/language/words";
import { Countdown } from "@/lib/play/boards/table/countdown";
import { isYou } from "@/lib/play/boards/table/names";
import { useNote } from "@/lib/play/device/tab-notes";
import { ChipButton } from "@/lib/ui/chip";
import type { Mood } from "@/lib/ui/monster-moods";
import { CardPicture } from "../card-picture";
import { FaultWords } from "../verdict-words";
import { AnswerBox } from "../ways/answer-box";
import { BesideCard } from "../ways/beside-card";
import { Commands } from "../ways/commands";
import { bringIntoView, ScrollingList } from "../ways/scrolling-list";
import { Interlude } from "./interludes";
import { MarkedLine, tidied } from "./marked-line";
import type { MinuteProps } from "./props";
import { Watching } from "./watching";

const WORDS = wordsOf("minuteSheet");

interface OwnSheetProps extends MinuteProps {
  readonly seat: Seat;
  readonly writing: Writing;
}

const MOODS: Readonly<Record<string, Mood>> = { right: "happy", repeat: "thinking", wrong: "shrug" };

/** One player enters their answers. Give each turn its own `key`, so that it starts with the sheet covered. */
export function OwnSheet(props: OwnSheetProps): ReactNode {
  const { seat, writing, view, occupants, presenting, now, send, moveOn } = props;
  const { card } = writing;
  const { lines: sheet, handedIn, send: sendMove } = useSheet(writing.sheet, (move) => send(seat, move));
  const name = occupants[seat]?.name ?? "";
  const shared = occupants.filter(({ mine }) => mine).length > 1;
  const title = shared && !isYou(name) ? WORDS.answersOf({ name }) : WORDS.yourAnswers;
  const [covered, setCovered] = useState(shared);
  const [text, setText] = useNote("reckon-answer-box", `${view.game.round} ${seat} ${cardKey(card)}`);
  const typed = useRef(text);
  useEffect(() => {
    typed.current = text;
  });
  const [unread, setUnread] = useState<{ text: string; problem: ReadProblem } | null>(null);

  const collecting = writing.name === "collecting";
  const handInAsItStands = useEffectEvent(() => {
    const written = sheet.map((line) => line.text);
    if (!handedIn) void sendMove({ type: "hand-in", answers: lastAnswers(card, written, plainSum(text)) });
  });
  const paused = view.clock.pausedAt !== null;
  useEffect(() => {
    if (collecting && !paused) handInAsItStands();
  }, [collecting, paused]);

  if (collecting) return <Watching {...props} />;
  if (covered) {
    return (
      <Interlude
        title={presenting ? title : WORDS.passTo({ name })}
        presenting={presenting}
        commands={[
          { key: "N", label: WORDS.enter, run: () => setCovered(false), main: true, autoFocus: true },
          moveOn && writing.name === "entering"
            ? { key: "S", label: WORDS.skipTurn, question: WORDS.skipQuestion, run: moveOn }
            : null,
        ]}
      >
        {writing.name === "entering" && WORDS.copyIn} {WORDS.hiddenUntilAllIn}
      </Interlude>
    );
  }

  function canRead(): boolean {
    const reading = readEquation(text);
    setUnread(reading.ok ? null : { text, problem: reading.problem });
    return reading.ok;
  }

  function add(): boolean {
    if (!canRead()) return false;
    // The box is cleared at once, ready for the next. An answer that is refused comes back to it.
    void sendMove({ type: "write", text: plainSum(text) }).then((refusal) => refusal && setText(typed.current || text));
    return true;
  }

  function handIn(): void {
    if (handedIn) return;
    const answers = text.trim() === "" ? [] : [plainSum(text)];
    if (answers.length === 0 || canRead()) void sendMove({ type: "hand-in", answers });
  }

  const takeBack = (text: string): void => void sendMove({ type: "take-back", text });
  const last = sheet.at(-1);
  const mood = MOODS[last?.mark?.kind ?? ""] ?? "hungry";

  return (
    <BesideCard typing card={<CardPicture card={card} stars={card.stars} mood={mood} className="size-full" />}>
      <div className="flex shrink-0 items-center gap-3">
        <h2 className="me-auto text-xl leading-tight tight:text-base roomy:text-4xl">{title}</h2>
        <Countdown
          deadline={view.status.over ? null : view.status.deadline}
          now={now}
          className="text-2xl roomy:text-6xl"
        />
        <Commands
          keys={presenting}
          commands={[
            presenting && last ? { key: "U", label: WORDS.undo, run: () => takeBack(last.text) } : null,
            { key: "D", label: handedIn ? WORDS.handingIn : WORDS.done, run: handIn },
          ]}
        />
      </div>
      <ScrollingList label={WORDS.soFar}>
        <ul
          aria-live="polite"
          className="grid gap-1.5 text-xl empty:hidden tight:text-base tablet:grid-cols-2 roomy:text-3xl"
        >
          {sheet.map(({ text, mark }, line) => (
            <li
              key={line}
              ref={line === sheet.length - 1 ? bringIntoView : undefined}
              className="flex items-center gap-2 rounded-3xl bg-paper ps-3 motion-safe:animate-rise"
            >
              <MarkedLine card={card} text={text} mark={mark} />
              <ChipButton aria-label={WORDS.takeBack({ answer: tidied(text) })} onClick={() => takeBack(text)}>
                <X strokeWidth={3} />
              </ChipButton>
            </li>
          ))}
        </ul>
        {!last && (
          <p className="m-auto text-center text-soft tight:text-sm roomy:text-2xl">
            {writing.name === "entering" ? WORDS.addFromPaper : WORDS.howManyWays({ target: card.target })}
          </p>
        )}
      </ScrollingList>
      <div aria-live="assertive" data-read="" className="shrink-0 text-sm empty:-mt-2 roomy:text-xl">
        {unread && (
          <FaultWords fault={{ reason: "unreadable", problem: unread.problem }} card={card} text={unread.text} />
        )}
      </div>
      <AnswerBox card={card} text={text} onChange={setText} onEnter={add} presenting={presenting} />
    </BesideCard>
  );
}

type Send = (move: MinuteMove) => Promise<Refusal | null>;

interface Sheet {
  readonly lines: Writing["sheet"];
  readonly handedIn: boolean;
  readonly send: Send;
}

/** A player's sheet as it will be once their moves have arrived. An answer is marked when it has counted. */
function useSheet(known: Writing["sheet"], send: Send): Sheet {
  const [onTheirWay, setOnTheirWay] = useState<readonly MinuteMove[]>([]);
  return {
    lines: onTheirWay.reduce(sheetAfter, known),
    handedIn: onTheirWay.some(({ type }) => type === "hand-in"),
    send(move) {
      setOnTheirWay((moves) => [...moves, move]);
      return send(move).finally(() => setOnTheirWay((moves) => moves.filter((other) => other !== move)));
    },
  };
}

/** The view may show a move before its answer comes, so making one twice must be the same as making it once. */
function sheetAfter(lines: Writing["sheet"], move: MinuteMove): Writing["sheet"] {
  if (move.type === "take-back") return lines.filter(({ text }) => text !== move.text);
  if (move.type !== "write" || lines.some(({ text }) => text === move.text)) return lines;
  return [...lines, { text: move.text, mark: null }];
}
