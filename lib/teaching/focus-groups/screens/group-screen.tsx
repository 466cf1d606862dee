import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import { classAddress, groupAddress } from "@/lib/people/classes/pages";
import { PrintButton } from "@/lib/people/classes/screens/print-button";
import { isolated } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import type { Scope } from "@/lib/teaching/scope";
import { pageOfPupils } from "@/lib/teaching/scope";
import { Chip, ChipLink } from "@/lib/ui/chip";
import { Fold } from "@/lib/ui/fold";
import { Panel } from "@/lib/ui/panel";
import { QueryPager } from "@/lib/ui/query-pager";
import type { FocusGroup, Member } from "../group";
import { absencesOf, concernsOf } from "../notes";
import { isRunning } from "../timetable";
import { ChangeGroup, type GroupActions } from "./change-group";
import { AbsenceNote, ConcernNote, PlanNote, Result, TrustNote } from "./group-parts";
import { GroupSheet } from "./group-sheet";
import { Timeline } from "./timeline";

const WORDS = wordsOf("groupPage");
const NOTE_WORDS = wordsOf("groupNotes");

/** How many pupils' notes are in sight. */
const FIRST_NOTES = 2;

interface GroupScreenProps {
  readonly scope: Scope;
  readonly group: FocusGroup;
  readonly actions: GroupActions;
}

export function GroupScreen({ scope, group, actions }: GroupScreenProps): ReactNode {
  const { id, classId, title, stage, members, addable, timetable, weekChoices, withClass } = group;
  const present = members.flatMap(({ pupil, left }) => (left ? [] : pupil));
  const { rows, paging } = pageOfPupils(scope, members);
  return (
    <>
      <div className="flex flex-col gap-3 print:hidden">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
          <div className="flex min-w-0 grow basis-72 flex-nowrap items-center gap-3">
            <ChipLink href={classAddress(classId, "assignments")} aria-label={WORDS.back}>
              <ChevronLeft strokeWidth={3} />
            </ChipLink>
            <h2 className="wrap-anywhere text-2xl sm:text-3xl">{title}</h2>
            <Chip className="max-sm:hidden">{WORDS.kind}</Chip>
          </div>
          <div className="flex flex-wrap gap-2">
            <ChipLink href={groupAddress(classId, id, "teach")}>{WORDS.teach}</ChipLink>
            <PrintButton look="chip">{WORDS.print}</PrintButton>
            <ChangeGroup
              ids={{ classId, groupId: id }}
              running={isRunning(stage)}
              chosen={{ pupilIds: present.map((pupil) => pupil.id), weeks: timetable.weeks, withClass }}
              pupils={[...present, ...addable].map((pupil) => ({ value: pupil.id, label: isolated(pupil.shortName) }))}
              weekChoices={weekChoices}
              actions={actions}
            />
          </div>
        </div>
        <Timeline group={group} />
        <div className="grid grid-cols-1 gap-3 lg:grid-cols-[minmax(0,1fr)_25rem]">
          <Panel className="[--rows:17rem]">
            <Result group={group} shown={rows}>
              <QueryPager paging={paging} />
            </Result>
          </Panel>
          <Notes group={group} shown={rows} />
        </div>
      </div>
      <GroupSheet scope={scope} group={group} />
    </>
  );
}

function Notes({ group, shown }: { readonly group: FocusGroup; readonly shown: readonly Member[] }): ReactNode {
  const all = concernsOf(group);
  const concerns = all
    .filter(({ member }) => shown.includes(member))
    .map((concern) => <ConcernNote key={concern.member.pupil.id} concern={concern} />);
  const absences = absencesOf(group);
  const isNew = group.stage === "first" || (group.stage === "practice" && all.length === 0);
  return (
    <div className="flex flex-col gap-3 *:last:grow">
      {all.length > 0 && (
        <Panel className="flex flex-col gap-2">
          {concerns.slice(0, FIRST_NOTES)}
          {concerns.length > FIRST_NOTES && (
            <div className="-mt-2 -mb-3">
              <Fold look="link" title={NOTE_WORDS.more({ count: concerns.length - FIRST_NOTES })}>
                {concerns.slice(FIRST_NOTES)}
              </Fold>
            </div>
          )}
          {all.length > concerns.length && (
            <p className="text-sm text-soft">{NOTE_WORDS.elsewhere({ count: all.length - concerns.length })}</p>
          )}
        </Panel>
      )}
      {isNew && (
        <Panel>
          <PlanNote group={group} />
        </Panel>
      )}
      {absences.length > 0 && (
        <Panel>
          <AbsenceNote absences={absences} />
        </Panel>
      )}
      <Panel>
        <TrustNote group={group} />
      </Panel>
    </div>
  );
}
