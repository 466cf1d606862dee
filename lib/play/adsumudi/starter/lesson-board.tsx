import { type ReactNode, useMemo, useState } from "react";
import { LEAST_SIZE } from "@/lib/games/adsumudi/card";
import { checkText } from "@/lib/games/adsumudi/check";
import { waysFound, waysMissed } from "@/lib/games/adsumudi/minute/ways";
import { printExpression } from "@/lib/math/print";
import { equationKey } from "@/lib/math/same-equation";
import { plainSum } from "@/lib/math/tokens";
import { wordsOf } from "@/lib/platform/language/words";
import { Countdown, useSecondsUntil } from "@/lib/play/boards/table/countdown";
import { freshRandom } from "@/lib/play/device/chance";
import { classNames } from "@/lib/ui/class-names";
import { Confetti } from "@/lib/ui/confetti";
import { CardPicture } from "../card-picture";
import { AnswerBox } from "../ways/answer-box";
import { BesideCard } from "../ways/beside-card";
import { Commands } from "../ways/commands";
import { MissedWays } from "../ways/missed-ways";
import { ScrollingList } from "../ways/scrolling-list";
import { WayWall } from "../ways/way-wall";
import { type Lesson, nextCard, previousCard, type Slide, toggleTimer } from "./lesson";
import { hintsToNewWay, withCalled } from "./new-way";
import { type Remark, RemarkWords } from "./remark";

const WORDS = wordsOf("lessonStarter");

interface LessonBoardProps {
  readonly lesson: Lesson;
  readonly onChange: (lesson: Lesson) => void;
}

/** Give each card its own `key`. */
export function LessonBoard({ lesson, onChange }: LessonBoardProps): ReactNode {
  const { slide, timer, previous, settings } = lesson;
  const { card, stars, called } = slide;
  const { level, seconds } = settings;
  const [text, setText] = useState("");
  const [said, say] = useState<{ remark: Remark | null; afterTime: boolean }>({ remark: null, afterTime: false });
  const [showsSolutions, setShowsSolutions] = useState(false);

  const hints = useMemo(() => hintsToNewWay(card, level, called), [card, level, called]);
  const ways = waysFound(card, [called]);
  const endsAt = timer && "endsAt" in timer ? timer.endsAt : null;
  const running = useSecondsUntil(endsAt, Date.now) > 0;
  const timeIsUp = endsAt !== null && !running;
  // The end of time is newer news than whatever was said before it.
  const remark = timeIsUp && !said.afterTime ? null : said.remark;
  const setRemark = (remark: Remark | null): void => say({ remark, afterTime: timeIsUp });

  function change(changed: Partial<Slide>, remark: Remark | null): void {
    onChange({ ...lesson, slide: { ...slide, ...changed } });
    setRemark(remark);
    setShowsSolutions(false);
  }

  function add(): boolean {
    const verdict = checkText(card, level, text);
    if (!verdict.ok) {
      setRemark({ kind: "fault", fault: verdict, text });
      return false;
    }
    const equation = equationKey(verdict.expression);
    const printed = printExpression(verdict.expression);
    const forms = ways.find((way) => way.equation === equation)?.forms ?? [];
    change(withCalled(slide, level, forms.includes(printed) ? called : [...called, plainSum(text)]), {
      kind: "right",
      equation,
      printed,
      forms,
    });
    return true;
  }

  const least = LEAST_SIZE[level];
  const right = remark?.kind === "right" ? remark : null;
  const mood = remark ? (right ? "happy" : "shrug") : "hungry";

  return (
    <div className="relative flex size-full flex-col gap-2 tight:gap-1 roomy:gap-4">
      {right?.forms.length === 0 && <Confetti key={right.equation} count={24} />}
      <div className="min-h-0 flex-1">
        <BesideCard
          typing={!showsSolutions}
          card={<CardPicture card={card} stars={stars} mood={mood} className="size-full" />}
        >
          <div className="flex shrink-0 items-center justify-between gap-3">
            <h2 className="text-lg leading-tight tablet:text-2xl tight:text-sm roomy:text-4xl">
              {WORDS[least === card.numbers.length ? "makeWithAll" : "makeWithAtLeast"]({
                target: card.target,
                count: least,
              })}
            </h2>
            {timer && (
              <Countdown
                deadline={"endsAt" in timer ? timer.endsAt : timer.left}
                now={"endsAt" in timer ? Date.now : () => 0}
                className="text-2xl leading-none tight:text-lg roomy:text-[length:min(4.5rem,8dvh)]"
              />
            )}
          </div>
          <ScrollingList key={`${showsSolutions}`} label={showsSolutions ? WORDS.solutions : WORDS.answers}>
            {showsSolutions ? (
              <MissedWays missed={waysMissed(card, ways, level)} />
            ) : ways.length > 0 ? (
              <WayWall ways={ways} lit={right?.equation} />
            ) : (
              <p className="m-auto text-balance text-center font-display text-soft tablet:text-2xl tight:text-sm roomy:text-5xl">
                {WORDS.rule}
              </p>
            )}
          </ScrollingList>
          <div
            role="status"
            data-read=""
            className="shrink-0 text-pretty text-sm leading-snug empty:-mt-2 short:text-xs tablet:text-xl roomy:text-3xl"
          >
            {timeIsUp && !remark && <span className="block">{showsSolutions ? WORDS.timeUp : WORDS.boardsUp} </span>}
            <RemarkWords
              card={card}
              remark={remark ?? (showsSolutions ? { kind: "solutions", some: ways.length > 0 } : null)}
              hint={hints[slide.hints - 1]}
            />
          </div>
          <AnswerBox
            card={card}
            text={text}
            onChange={setText}
            onEnter={add}
            presenting
            className={classNames(showsSolutions && "tight:pointer-coarse:hidden")}
          />
        </BesideCard>
      </div>
      <Commands
        keys
        commands={[
          previous && { key: "B", label: WORDS.back, run: () => onChange(previousCard(lesson)) },
          seconds !== null && {
            key: "T",
            label: running ? WORDS.pause : WORDS.timer,
            run: () => {
              say({ remark, afterTime: false });
              onChange(toggleTimer(lesson, Date.now()));
            },
          },
          hints.length > 0 && {
            key: "H",
            label: WORDS.hint,
            run: () => change({ hints: Math.min(slide.hints + 1, hints.length) }, null),
          },
          {
            key: "S",
            label: showsSolutions ? WORDS.answers : WORDS.solutions,
            run: () => {
              setRemark(null);
              setShowsSolutions(!showsSolutions);
            },
          },
          called.length > 0 && {
            key: "U",
            label: WORDS.undo,
            run: () => change(withCalled(slide, level, called.slice(0, -1)), null),
          },
          { key: "N", label: WORDS.nextCard, run: () => onChange(nextCard(lesson, freshRandom())) },
        ]}
      />
    </div>
  );
}
