import { groupAddress } from "@/lib/people/classes/pages";
import { wordsOf } from "@/lib/platform/language/words";
import type { OfferGroup } from "@/lib/teaching/finding";
import { ACTION } from "@/lib/teaching/report-panel";
import type { Scope } from "@/lib/teaching/scope";
import { buttonClasses } from "@/lib/ui/button";
import { Link } from "@/lib/ui/link";
import { type GroupSummary, groupFor } from "../group";
import { type MakeAction, MakeGroup } from "./make-group";

const WORDS = wordsOf("groupList");
const LOOKS = {
  button: buttonClasses({ tone: "main", size: "small" }, undefined),
  /** For a row of links. */
  link: `${ACTION} cursor-pointer aria-busy:cursor-wait aria-busy:text-soft`,
} as const;

/** For a page of findings or skills: draws the way to each one's focus group, which makes it if there is none. */
export function groupOffers(
  { taught, roll }: Scope,
  groups: readonly GroupSummary[],
  make: MakeAction,
  look: keyof typeof LOOKS,
): OfferGroup {
  const present = new Set(roll.flatMap(({ id, until }) => (until ? [] : id)));
  return ({ key: origin, topic, pupilIds }) => {
    const arrow = look === "link" && <span aria-hidden>&nbsp;›</span>;
    const running = groupFor(groups, { origin, topic, pupilIds });
    if (running) {
      return (
        <Link href={groupAddress(taught.id, running.id)} className={LOOKS[look]}>
          {WORDS.open}
          {arrow}
        </Link>
      );
    }
    if (!topic || !pupilIds.some((id) => present.has(id))) return null;
    return (
      <MakeGroup
        make={make}
        input={{ classId: taught.id, origin, topic, pupilIds: [...pupilIds] }}
        className={LOOKS[look]}
      >
        {WORDS.make}
        {arrow}
      </MakeGroup>
    );
  };
}
