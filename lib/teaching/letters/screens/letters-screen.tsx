import type { ReactNode } from "react";
import type { z } from "zod";
import { currentLanguage } from "#reader";
import { groupBy } from "@/lib/math/lists";
import { classAddress, onlyThisComputer, onlyThisNetwork } from "@/lib/people/classes/pages";
import { dayOf } from "@/lib/platform/days";
import { ownName } from "@/lib/platform/language/languages";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { address } from "@/lib/platform/query";
import { CannotPrint, Pick, PickDay, Printout } from "@/lib/teaching/printout";
import { UnreadNotice } from "@/lib/teaching/reports/screens/unread-notice";
import { ChipLink } from "@/lib/ui/chip";
import { Fold } from "@/lib/ui/fold";
import { InTurn } from "@/lib/ui/in-turn";
import { upToAPage } from "@/lib/ui/pager";
import { Panel } from "@/lib/ui/panel";
import { Problem } from "@/lib/ui/problem";
import { QueryPager } from "@/lib/ui/query-pager";
import type { Letter, Letters } from "../letters";
import type { shownLettersSchema } from "../printed";
import { LanguageSelect, type SetLanguage } from "./language-select";
import { dayInWords, LetterSheet } from "./letter-sheet";
import { type LettersAction, NoteWhenPrinted, NotSent } from "./printing";

const WORDS = wordsOf("lettersPage");
const ROLL_WORDS = wordsOf("roll");

/** More pupils than this are counted, and not named. */
const MOST_NAMED = 6;

interface LettersScreenProps extends Letters {
  readonly url: URL;
  readonly note: LettersAction;
  readonly forget: LettersAction;
  readonly setLanguage: SetLanguage;
}

export function LettersScreen(props: LettersScreenProps): ReactNode {
  const { taught, pupils, named, from, to, letters, count, paging, unread, url } = props;
  if (count === 0) {
    return <CannotPrint classId={taught.id}>{named ? WORDS.notHere : WORDS.addPupils}</CannotPrint>;
  }
  const ids = named?.join() ?? "";
  const group = ids && count > 1 ? [[ids, WORDS.these({ count })] as const] : [];
  const local = onlyThisNetwork(url) && letters.some(({ card }) => card);
  return (
    <Printout
      title={WORDS.title({ count })}
      about={paging.pages > 1 ? `${WORDS.about} ${ROLL_WORDS.batches({ size: paging.size })}` : WORDS.about}
      warning={
        (local || unread > 0) && (
          <>
            {local && <NotFromHome url={url} />}
            <UnreadNotice games={unread} />
          </>
        )
      }
      choices={
        <>
          <Pick
            label={WORDS.for}
            name="pupils"
            value={ids}
            options={[["", WORDS.everyone], ...group, ...pupils.map(({ id, name }) => [id, name] as const)]}
          />
          <PickDay label={WORDS.from} name="from" value={from ?? ""} />
          <PickDay label={WORDS.to} name="to" value={to ?? ""} />
        </>
      }
    >
      <QueryPager paging={paging} className="-my-2 print:hidden" />
      {letters.length > 0 && <Spans {...props} ids={ids} />}
      <FamilyLanguageList {...props} />
      <div className="flex flex-col gap-5 print:block">
        {letters.map((letter) => (
          <InTurn key={letter.pupil.id}>
            <LetterSheet letter={letter} taught={taught} url={url} />
          </InTurn>
        ))}
      </div>
    </Printout>
  );
}

/** A card need only work in school. A letter must work from anywhere. */
function NotFromHome({ url }: { readonly url: URL }): ReactNode {
  return (
    <Panel look="notice" role="note" className="print:hidden">
      <h2 className="text-xl">{WORDS.onlyHere[onlyThisComputer(url) ? "computer" : "network"]}</h2>
      <p>{WORDS.notFromHome({ host: url.host })}</p>
    </Panel>
  );
}

function FamilyLanguageList({ taught, letters, setLanguage }: LettersScreenProps): ReactNode {
  const present = letters.filter(({ pupil }) => !pupil.until);
  if (present.length === 0) return null;
  const { title, about, of, pupils, pages } = WORDS.languages;
  return (
    <div className="print:hidden">
      <Fold title={title}>
        <p className="text-sm text-soft">{about}</p>
        <ul className="grid grid-cols-1 gap-x-6 gap-y-2 md:grid-cols-2 xl:grid-cols-3">
          {present.map(({ pupil, languages: { set, own } }) => (
            <li key={pupil.id} className="flex flex-wrap items-center gap-x-2">
              <span className="w-28 truncate">
                <bdi>{pupil.shortName}</bdi>
              </span>
              <LanguageSelect
                action={setLanguage}
                saved={{ classId: taught.id, pupilId: pupil.id, language: set?.id ?? null }}
                label={of({ name: pupil.name })}
                unset={(own ? pupils : pages)({ language: ownName(own ?? currentLanguage()) })}
              />
            </li>
          ))}
        </ul>
      </Fold>
    </div>
  );
}

/** When the letters begin, and whether they have been printed. */
function Spans(props: LettersScreenProps & { readonly ids: string }): ReactNode {
  const { taught, letters, leftOut, from, to, ids, note, forget } = props;
  const shownOf = (some: readonly Letter[]): z.input<typeof shownLettersSchema> => ({
    classId: taught.id,
    shown: some.map(({ pupil, span }) => ({ pupilId: pupil.id, since: +span.since, until: +span.until })),
  });
  const alike = [...groupBy(letters, ({ span }) => `${span.firstDay} ${span.begins}`).values()];
  const who = (some: readonly Letter[]): string => {
    if (some.length <= MOST_NAMED) return listed(some.map(({ pupil }) => pupil.shortName));
    return some.length === props.count ? WORDS.all : WORDS.pupils({ count: some.length });
  };
  // A letter for someone who has gone is not noted: their next one is another class's.
  const present = letters.filter(({ pupil }) => !pupil.until);
  const printed = present.filter(({ span }) => span.printed);
  const printedDays = [...new Set(printed.map(({ span }) => span.day))].sort();
  const today = dayOf(new Date(), taught.timeZone);
  const newLetters = address(
    classAddress(taught.id, "print/parents"),
    new URLSearchParams({ pupils: ids, to: today }),
    {
      page: props.paging.page > 1 ? props.paging.page : null,
      find: props.paging.find,
    },
  );
  return (
    <Panel className="wrap-anywhere flex flex-wrap items-center gap-x-3 gap-y-1 text-sm print:hidden">
      <div className="flex min-w-0 flex-1 basis-80 flex-col gap-1">
        <ul aria-label={WORDS.spans} className="font-medium">
          {alike.flatMap((some) =>
            some
              .slice(0, 1)
              .map(({ pupil, span }) => (
                <li key={pupil.id}>{WORDS.begins[span.begins]({ day: dayInWords(span.firstDay), who: who(some) })}</li>
              )),
          )}
        </ul>
        {leftOut.length > 0 && (
          <p>{WORDS.leftOut({ who: listed(upToAPage(leftOut.map(({ shortName }) => shortName))) })}</p>
        )}
        {present.length > 0 && (
          <p role="status" className="text-soft">
            {printed.length > 0
              ? WORDS.printed({ count: printed.length, days: listed(printedDays.map(dayInWords)) })
              : WORDS.willNote}
          </p>
        )}
        <Problem>
          {from && letters.some(({ span }) => from > span.day) && WORDS.fromTooLate({ day: dayInWords(from) })}
        </Problem>
        {present.length > 0 && <NoteWhenPrinted action={note} input={shownOf(present)} />}
      </div>
      {printed.length > 0 && <NotSent action={forget} input={shownOf(printed)} />}
      {!to && printedDays.some((day) => day < today) && <ChipLink href={newLetters}>{WORDS.startNew}</ChipLink>}
    </Panel>
  );
}
