import { CircleCheck, Play } from "lucide-react";
import type { ReactNode } from "react";
import { dateFormat } from "@/lib/platform/language/formats";
import { separator } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { type Assigned, countDone, isDone, type StoredAssignment } from "@/lib/play/device/assignments";
import { Link } from "@/lib/ui/link";

const WORDS = wordsOf("homeSetWork");

const DAY = { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" } as const;

/** In the home page's row it is a plain, low line, since "Play today" leads there. */
export const YELLOW_PIECE =
  "piece pressable flex min-h-14 min-w-0 flex-1 items-center gap-3 rounded-2xl bg-yellow px-4 text-start text-on-yellow md:not-in-data-assigned:min-h-18 in-data-assigned:min-h-11 in-data-assigned:bg-surface in-data-assigned:text-ink in-data-assigned:[--lift:0.125rem]";

/** The page on which it is played. */
export function workAddress({ id, practice }: Assigned): string {
  return practice.game === "today" ? "/today" : `/practice?${new URLSearchParams({ id })}`;
}

interface AssignedLinkProps extends StoredAssignment {
  /** The player is known to have no other work. */
  readonly last?: boolean;
}

/** One assignment, as the way in to it. */
export function AssignedLink({ last, ...stored }: AssignedLinkProps): ReactNode {
  const { title, amount, due, practice } = stored.assigned;
  const done = last ? WORDS.allDone : WORDS.finished;
  return (
    <Link href={workAddress(stored.assigned)} data-game={practice.game} className={YELLOW_PIECE}>
      {isDone(stored) ? <CircleCheck className="size-6 shrink-0" /> : <Play className="size-6 shrink-0 fill-current" />}
      <WorkLabel title={title}>
        {/* A check's count would look like a score. */}
        {practice.game === "check"
          ? WORDS.questions({ count: practice.items.length })
          : WORDS.count({ done: countDone(stored), amount })}
        {separator()}
        {isDone(stored) ? done : WORDS.due({ day: dateFormat(DAY).format(new Date(due)) })}
      </WorkLabel>
    </Link>
  );
}

export function WorkLabel({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <span className="min-w-0">
      <strong className="block truncate font-display font-semibold text-lg leading-tight in-data-assigned:text-base md:not-in-data-assigned:text-2xl">
        {title}
      </strong>{" "}
      <span className="block truncate text-sm in-data-assigned:text-xs">{children}</span>
    </span>
  );
}
