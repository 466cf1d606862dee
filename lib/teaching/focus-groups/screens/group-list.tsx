import type { ReactNode } from "react";
import { groupAddress } from "@/lib/people/classes/pages";
import { separator } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import type { Page } from "@/lib/platform/paging";
import { someNames } from "@/lib/teaching/reports/words";
import { Chip } from "@/lib/ui/chip";
import { Fold } from "@/lib/ui/fold";
import { Link } from "@/lib/ui/link";
import { QueryPager } from "@/lib/ui/query-pager";
import { sittingOf } from "../figures";
import type { GroupSummary, Member } from "../group";
import { CHECKS, isRunning } from "../timetable";
import { verdictOf } from "../verdict";

const WORDS = wordsOf("groupList");
const STEPS = wordsOf("groupTimeline");

interface GroupsProps {
  /** Newest first. */
  readonly groups: readonly GroupSummary[];
}

interface PageProps {
  readonly page: Page<GroupSummary>;
}

/** Its word in a page's address. */
export const GROUP_LIST = "groups";

/** How many groups a list has in sight, unless more are running. */
const IN_SIGHT = 4;

/** A column of a class's groups, with those that are running first. */
export function FocusGroupList({ page: { rows: groups, paging } }: PageProps): ReactNode {
  const running = groups.filter(({ stage }) => isRunning(stage));
  const ordered = [...running, ...groups.filter((group) => !running.includes(group))];
  const shown = paging.page > 1 ? groups.length : Math.max(IN_SIGHT, running.length);
  return (
    <section aria-labelledby="focus-groups" className="flex min-w-0 flex-col gap-2">
      <h2 id="focus-groups" className="flex min-h-11 items-center text-xl">
        {WORDS.title}
      </h2>
      {groups.length === 0 ? (
        <p className="text-sm text-soft">{WORDS.none}</p>
      ) : (
        <Cards groups={ordered.slice(0, shown)} />
      )}
      {groups.length > shown && (
        <Fold look="link" title={WORDS.ended}>
          <Cards groups={ordered.slice(shown)} />
        </Fold>
      )}
      <QueryPager paging={paging} list={{ key: GROUP_LIST, label: WORDS.pages }} />
    </section>
  );
}

function Cards({ groups }: GroupsProps): ReactNode {
  return (
    <ul className="flex flex-col gap-2">
      {groups.map((group) => {
        const { id, classId, title, stage, members } = group;
        return (
          <li key={id}>
            <Link
              href={groupAddress(classId, id)}
              className="wrap-anywhere flex flex-col gap-0.5 rounded-2xl border border-line bg-surface px-4 py-3 text-sm hover:border-accent"
            >
              <span className="flex flex-nowrap items-center justify-between gap-2">
                <b className="font-display font-semibold text-lg leading-tight">{title}</b>{" "}
                <Chip>{stage === "finished" || stage === "stopped" ? WORDS[stage] : WORDS.running}</Chip>
              </span>{" "}
              <span>{verdictOf(group).headline}</span>{" "}
              <span className="text-soft">{someNames(members.map(({ pupil }) => pupil.shortName))}</span>
            </Link>
          </li>
        );
      })}
    </ul>
  );
}

/** One line of the groups that `listRecentGroups` gives, or nothing. */
export function FocusGroupLine({ groups }: GroupsProps): ReactNode {
  const news = groups.filter(({ stage }) => stage !== "stopped");
  if (news.length === 0) return null;
  return (
    <section
      aria-label={WORDS.title}
      className="flex flex-wrap items-center gap-x-5 rounded-2xl bg-tint/60 px-4 text-sm"
    >
      <h2 className="text-base max-sm:pt-2">{WORDS.title}</h2>
      {news.map((group) => (
        <Link
          key={group.id}
          href={groupAddress(group.classId, group.id)}
          className="group flex min-h-11 items-center py-1"
        >
          <span className="wrap-anywhere">
            <b className="font-semibold text-accent group-hover:underline">{group.title}</b>
            {separator()}
            {verdictOf(group).headline}
            <span aria-hidden>&nbsp;›</span>
          </span>
        </Link>
      ))}
    </section>
  );
}

/** For a pupil's page: the groups that they are or were in, each with their own scores. */
export function PupilsGroups({ page, pupilId }: PageProps & { readonly pupilId: string }): ReactNode {
  const links = page.rows.map(({ id, classId, title, members }) => {
    const member = members.find(({ pupil }) => pupil.id === pupilId);
    return (
      member && (
        <Link key={id} href={groupAddress(classId, id)} className="group flex min-h-11 flex-col justify-center">
          <b className="font-semibold text-accent group-hover:underline">{WORDS.named({ title })}</b>{" "}
          <span className="text-soft text-xs">{scoresOf(member).join(separator()) || WORDS.noScores}</span>
        </Link>
      )
    );
  });
  return (
    <>
      {links}
      <QueryPager paging={page.paging} list={{ key: GROUP_LIST, label: WORDS.pages }} />
    </>
  );
}

function scoresOf(member: Member): string[] {
  return CHECKS.flatMap((check) => {
    const sitting = sittingOf(member, check);
    return sitting ? WORDS.score({ check: STEPS.names[check], right: sitting.right, total: sitting.total }) : [];
  });
}
