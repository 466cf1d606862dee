import { Trophy } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { MarkedSheet, Reveal } from "@/lib/games/adsumudi/minute/view";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { classNames } from "@/lib/ui/class-names";
import { Confetti } from "@/lib/ui/confetti";
import { CardPicture } from "../card-picture";
import { BesideCard } from "../ways/beside-card";
import { Commands } from "../ways/commands";
import { MissedWays } from "../ways/missed-ways";
import { ScrollingList } from "../ways/scrolling-list";
import { WayWall } from "../ways/way-wall";
import { MarkedLine } from "./marked-line";
import type { MinuteProps } from "./props";
import { Standings } from "./standings";
import { takerWords } from "./words";

const WORDS = wordsOf("minuteScores");

interface RevealedProps extends MinuteProps {
  readonly reveal: Reveal;
}

/** What everyone found, and then what nobody did. It stays until whoever runs the game moves on. */
export function Revealed(props: RevealedProps): ReactNode {
  const { reveal, view, occupants, presenting, moveOn } = props;
  const { card, takers, ways, wayCount, missed } = reveal;
  const { open, round, rounds } = view.game;
  const [showsMissed, setShowsMissed] = useState(false);
  const personTook = takers.some((seat) => !view.players[seat]?.computer);
  const onward = round + 1 < rounds ? WORDS.nextCard : WORDS.seeResult;
  const missedTitle = occupants.length === 1 ? WORDS.otherWays : WORDS.nobodyFound;

  return (
    <div className="relative size-full">
      {personTook && <Confetti />}
      <BesideCard
        card={
          <div className="flex min-h-0 flex-col gap-2">
            <CardPicture
              card={card}
              stars={card.stars}
              mood={takers.length > 0 ? "happy" : "shrug"}
              className="min-h-0 w-full flex-1"
            />
            <div className="hidden wide:contents">
              <Standings {...props} />
            </div>
          </div>
        }
      >
        <h2 aria-live="polite" className="shrink-0 text-xl leading-tight roomy:text-4xl">
          {showsMissed ? missedTitle : takerWords(reveal, occupants)}
        </h2>
        <ScrollingList key={`${showsMissed}`} label={showsMissed ? missedTitle : WORDS.answers}>
          {showsMissed ? (
            <MissedWays missed={missed} />
          ) : (
            <>
              <Sheets {...props} />
              {!open && <WayWall ways={ways} />}
              {!open && wayCount > ways.length && (
                <p className="text-center roomy:text-2xl">{WORDS.waysInAll({ count: wayCount })}</p>
              )}
            </>
          )}
          <div className="mt-auto wide:hidden">
            <Standings {...props} />
          </div>
        </ScrollingList>
        {/* One key leads all the way through, and the focus stays on its button. */}
        <Commands
          keys={presenting}
          commands={
            showsMissed
              ? [
                  { key: "B", label: WORDS.back, run: () => setShowsMissed(false) },
                  moveOn && { key: "N", label: onward, run: moveOn, main: true },
                ]
              : [{ key: "N", label: missedTitle, run: () => setShowsMissed(true), main: true, autoFocus: true }]
          }
        />
      </BesideCard>
    </div>
  );
}

function Sheets({ reveal: { card, sheets, takers }, occupants }: RevealedProps): ReactNode {
  const takersFirst = sheets.toSorted((a, b) => Number(takers.includes(b.seat)) - Number(takers.includes(a.seat)));

  function alsoFound(own: MarkedSheet, equation: string): string | undefined {
    const others = sheets
      .filter(
        (sheet) => sheet !== own && sheet.lines.some(({ mark }) => mark.kind === "right" && mark.equation === equation),
      )
      .map(({ seat }) => occupants[seat]?.name ?? "");
    return others.length > 0 ? WORDS.alsoFound({ names: listed(others) }) : undefined;
  }

  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(min(14rem,100%),1fr))] gap-2 empty:hidden">
      {takersFirst.map((sheet) => (
        <article
          key={sheet.seat}
          aria-label={occupants[sheet.seat]?.name}
          className={classNames(
            "rounded-2xl border-2 bg-paper px-3 py-2 motion-safe:animate-rise",
            takers.includes(sheet.seat) ? "border-accent" : "border-line",
          )}
        >
          <h3 className="flex items-center gap-2 text-lg text-accent roomy:text-2xl">
            {takers.includes(sheet.seat) && (
              <Trophy role="img" aria-label={WORDS.taker} className="size-[1em] fill-yellow" />
            )}
            <span className="me-auto">
              <bdi>{occupants[sheet.seat]?.name}</bdi>:
            </span>{" "}
            {WORDS.points({ points: sheet.points })}
          </h3>
          {sheet.lines.length === 0 && <p className="text-soft">{WORDS.noAnswers}</p>}
          <ul className={classNames("divide-y divide-line text-xl", sheets.length <= 2 && "roomy:text-3xl")}>
            {sheet.lines.map(({ text, mark }, line) => (
              <li key={line} className="flex py-1">
                <MarkedLine
                  {...{ card, text, mark }}
                  note={mark.kind === "right" ? alsoFound(sheet, mark.equation) : undefined}
                />
              </li>
            ))}
          </ul>
        </article>
      ))}
    </div>
  );
}
