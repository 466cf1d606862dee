import type { ReactNode } from "react";
import { inLanguage } from "#reader";
import { PasswordPicture, pictureName } from "@/lib/people/accounts/picture";
import type { Class } from "@/lib/people/classes/access";
import { practiceLink, signInAddress } from "@/lib/people/classes/pages";
import type { CardHolder } from "@/lib/people/classes/register";
import { shownName } from "@/lib/people/classes/shown-name";
import { dateInWords } from "@/lib/platform/day-words";
import { type Day, startOf } from "@/lib/platform/days";
import { directionOf, tagOf } from "@/lib/platform/language/languages";
import { isolated } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { STOP_TITLES } from "@/lib/play/learning-words/path";
import { classNames } from "@/lib/ui/class-names";
import { Sheet, WritingLines } from "@/lib/ui/paper";
import { QrCode } from "@/lib/ui/qr-code";
import type { Letter } from "../letters";
import { newsIn, whyNoNews } from "../news";

const WORDS = wordsOf("letterHome");

const HEADING = "font-display font-semibold text-[13pt] leading-tight";
/** A name of more letters than this is set smaller, so that none of it is cut off. */
const SHORT_NAME = 36;

export function dayInWords(day: Day): string {
  return dateInWords("UTC", startOf(day, "UTC"));
}

interface LetterSheetProps {
  readonly letter: Letter;
  readonly taught: Class;
  readonly url: URL;
}

/** `inLanguage` does not reach a component, which is drawn later. So all that reads words is called as a function. */
export function LetterSheet(props: LetterSheetProps): ReactNode {
  return inLanguage(props.letter.language, () => wordedSheet(props));
}

/** The room for the teacher's note gives way to a letter with much to say. */
function wordedSheet({ letter, taught, url }: LetterSheetProps): ReactNode {
  const { pupil, language, span, days, facts, knewBefore, stop, card } = letter;
  const first = dayInWords(span.firstDay);
  return (
    <Sheet
      label={WORDS.label({ name: pupil.name })}
      foot={WORDS.foot}
      lang={tagOf(language)}
      dir={directionOf(language)}
    >
      <div className="wrap-anywhere flex flex-1 flex-col gap-[3.5mm] text-[10pt]">
        <div className="border-b-2 pb-[2mm]">
          <h3 className={classNames("leading-tight", pupil.name.length > SHORT_NAME ? "text-[12pt]" : "text-[22pt]")}>
            <bdi>{pupil.name}</bdi>
          </h3>
          <p className="truncate text-soft">
            {WORDS.covers({ first, last: dayInWords(span.day), taught: isolated(shownName(taught)) })}
          </p>
        </div>
        <p>{days > 0 ? [WORDS.played({ days }), ...letter.played].join(" ") : WORDS.notPlayed}</p>
        <div>
          <Part
            title={(span.begins === "last-letter" ? WORDS.sinceLetter : WORDS.since)({ day: first })}
            lines={newsIn(letter)}
          >
            {whyNoNews(days)}
          </Part>
          {facts.known + knewBefore > 0 && (
            <p className="pt-[1mm] text-[8.5pt] text-soft">
              {WORDS.inAll({ known: facts.known, all: facts.all, before: knewBefore, day: first })} {WORDS.howKnown}
            </p>
          )}
        </div>
        {(days > 0 || facts.met > 0) && (
          <div className="grid grid-cols-2 gap-[6mm]">
            <Part title={WORDS.unaided} lines={letter.unaided}>
              {WORDS.tooEarly}
            </Part>
            <Part title={WORDS.toPractise} lines={letter.toPractise}>
              {WORDS.nothingStandsOut} {stop && WORDS.nextStop({ title: STOP_TITLES[stop.id] })}
            </Part>
          </div>
        )}
        <div className="rounded-[4mm] border-2 px-[4mm] py-[3mm]">
          <h4 className={HEADING}>{WORDS.together}</h4>
          <p className="text-[11pt]">{letter.together.join(" ")}</p>
        </div>
        {card && wayIn(card, taught, url)}
        <div className="flex max-h-[45mm] min-h-0 flex-1 basis-0 flex-col overflow-hidden [container-type:size] [@container(height<12mm)]:*:hidden">
          <h4 className={HEADING}>{WORDS.note}</h4>
          <WritingLines count={3} />
        </div>
      </div>
    </Sheet>
  );
}

/** It holds what their card does, so resetting the card ends it. */
function wayIn(card: CardHolder, taught: Class, url: URL): ReactNode {
  const typed = [
    [WORDS.typed.address, signInAddress(url)],
    [WORDS.typed.code, taught.code],
    [WORDS.typed.name, card.signInName],
  ] as const;
  return (
    <div className="flex items-center gap-[3mm] rounded-[4mm] border py-[2mm] pe-[4mm] ps-[2mm]">
      <QrCode
        text={practiceLink(url, card.cardSecret)}
        label={WORDS.code({ name: card.name })}
        className="size-[42mm] shrink-0"
      />
      <div className="flex min-w-0 flex-1 flex-col gap-[1.5mm]">
        <h4 className={HEADING}>{WORDS.atHome}</h4>
        <p>{WORDS.scan}</p>
        <div className="flex items-center gap-[3mm]">
          <ol className="min-w-0 flex-1">
            {typed.map(([step, what], place) => (
              <li key={place}>{step({ b: () => <bdi className="font-semibold">{what}</bdi> })}</li>
            ))}
          </ol>
          <ol aria-label={WORDS.pictures} className="flex shrink-0 gap-[2mm] text-center text-[8pt]">
            {card.pictures.map((index) => (
              <li key={index}>
                {PasswordPicture({ index, className: "mx-auto size-[9mm] fill-[#fff] stroke-[#000]" })}
                <span aria-hidden>{pictureName(index)}</span>
              </li>
            ))}
          </ol>
        </div>
        <p className="text-[8.5pt] text-soft">{WORDS.key}</p>
      </div>
    </div>
  );
}

interface PartProps {
  readonly title: string;
  readonly lines: readonly string[];
  /** Said when there are no lines. */
  readonly children: ReactNode;
}

function Part({ title, lines, children }: PartProps): ReactNode {
  return (
    <div>
      <h4 className={HEADING}>{title}</h4>
      {lines.length === 0 ? (
        <p>{children}</p>
      ) : (
        <ul className="list-disc ps-[5mm]">
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
