import type { ReactNode } from "react";
import { shownName } from "@/lib/people/classes/shown-name";
import { dateInWords } from "@/lib/platform/day-words";
import { listed } from "@/lib/platform/language/lists";
import { isolated } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { isLong } from "@/lib/platform/paging";
import type { Scope } from "@/lib/teaching/scope";
import { pageOfPupils } from "@/lib/teaching/scope";
import { partShown, upToAPage } from "@/lib/ui/pager";
import { Paper, Sheet } from "@/lib/ui/paper";
import type { FocusGroup } from "../group";
import { absencesOf, concernsOf } from "../notes";
import { AbsenceNote, ConcernNote, Result, TrustNote } from "./group-parts";
import { Timeline } from "./timeline";

const WORDS = wordsOf("groupPage");
const NOTE_WORDS = wordsOf("groupNotes");

/** How many pupils have a note of their own. The others are named. */
const MOST_NOTES = 4;

/** What a group's page prints as: one sheet, in black. Its rows close up as the group grows. */
export function GroupSheet({ scope, group }: { readonly scope: Scope; readonly group: FocusGroup }): ReactNode {
  const { taught } = scope;
  const [concerns, absences] = [concernsOf(group), absencesOf(group)];
  const others = concerns.slice(MOST_NOTES).map(({ member }) => member.pupil.shortName);
  const { rows, paging } = pageOfPupils(scope, group.members);
  return (
    <div className="not-print:hidden [--color-accent:#000] [--color-good:#000] [--color-line:#bbb] [--rows:100mm]">
      <Paper />
      <Sheet
        label={group.title}
        foot={WORDS.foot({ className: isolated(shownName(taught)), day: dateInWords(taught.timeZone, scope.now) })}
      >
        <div className="flex flex-col gap-[4mm]">
          <h2 className="text-3xl">{group.title}</h2>
          <Timeline group={group} />
          <Result group={group} shown={rows}>
            {isLong(paging) && <p className="text-[9pt]">{partShown(paging)}</p>}
          </Result>
          <div className="columns-2 gap-[8mm] border-line border-t pt-[3mm] *:mb-[2mm] *:break-inside-avoid">
            {concerns.slice(0, MOST_NOTES).map((concern) => (
              <ConcernNote key={concern.member.pupil.id} concern={concern} />
            ))}
            {others.length > 0 && (
              <p className="text-[9pt]">{NOTE_WORDS.alsoSee({ names: listed(upToAPage(others)) })}</p>
            )}
            {absences.length > 0 && <AbsenceNote absences={absences} />}
            <TrustNote group={group} />
          </div>
        </div>
      </Sheet>
    </div>
  );
}
