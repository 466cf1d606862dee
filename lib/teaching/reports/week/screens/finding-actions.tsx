import type { ReactNode } from "react";
import { cardsAddress } from "@/lib/people/classes/pages";
import { wordsOf } from "@/lib/platform/language/words";
import type { Finding } from "@/lib/teaching/finding";
import { formFor } from "@/lib/teaching/list";
import { setPracticeFor } from "@/lib/teaching/practice-address";
import { worksheetAddress } from "@/lib/teaching/worksheet-address";
import { Link } from "@/lib/ui/link";
import { findingAddress } from "../../finding-address";
import { NOT_PLAYED } from "../../findings";
import type { Week } from "../week";

const WORDS = wordsOf("findingActions");

export interface FindingProps {
  readonly week: Week;
  readonly finding: Finding;
}

export interface FindingAction {
  readonly label: string;
  /** For a row of links, where there is little room. */
  readonly brief?: string;
  readonly href: string;
}

/** What a teacher can do about a finding, the likeliest first. */
export function actionsFor({
  week: { scope },
  finding,
}: {
  readonly week: Pick<Week, "scope">;
  readonly finding: Finding;
}): FindingAction[] {
  const { key, pupilIds, topic, practice, withoutHints, picture } = finding;
  const { id } = scope.taught;
  if (key === NOT_PLAYED) {
    const ids = new Set(pupilIds);
    const theirs = scope.pupils.filter((pupil) => ids.has(pupil.id));
    return [{ label: WORDS.signInCards, href: cardsAddress(id, theirs) }];
  }
  const terms = practice &&
    withoutHints && { amount: Number(formFor(practice).usual.amount), hints: false, weekly: false };
  return [
    { label: WORDS.setPractice, href: practice && setPracticeFor(scope, pupilIds, practice, terms) },
    { label: WORDS.teach, href: topic && findingAddress(scope, key, "teach") },
    { ...WORDS.print, href: practice && worksheetAddress(id, practice, { hints: !withoutHints }) },
    { ...WORDS.picture, href: picture },
  ].flatMap(({ href, ...words }) => (href ? [{ ...words, href }] : []));
}

interface FindingLinksProps extends FindingProps {
  /** Goes before the links, and takes the room of one: the button that makes a focus group. */
  readonly first?: ReactNode;
}

/** The three things that a finding's card has room for. The last is the way to its page, which has them all. */
export function FindingLinks({ week, finding, first }: FindingLinksProps): ReactNode {
  const evidence: FindingAction = {
    ...(finding.examples.length > 0 ? WORDS.theirMoves : WORDS.who),
    href: findingAddress(week.scope, finding.key),
  };
  return (
    <div className="-mb-2 mt-auto flex flex-wrap items-center gap-x-3 print:hidden">
      {first}
      {[...actionsFor({ week, finding }).slice(0, first ? 1 : 2), evidence].map(({ label, brief, href }) => (
        <Link
          key={label}
          href={href}
          aria-label={brief && label}
          className="flex min-h-11 min-w-11 items-center font-medium text-accent text-sm hover:underline"
        >
          {brief ?? label}
          <span aria-hidden>&nbsp;›</span>
        </Link>
      ))}
    </div>
  );
}
