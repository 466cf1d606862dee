import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { dateInWords } from "@/lib/platform/day-words";
import { localPath } from "@/lib/platform/language/local-path";
import { wordsOf } from "@/lib/platform/language/words";
import { keysOf } from "@/lib/platform/paging";
import { Fold } from "@/lib/ui/fold";
import { Link } from "@/lib/ui/link";
import { QueryPager } from "@/lib/ui/query-pager";
import { ARCHIVE_DAYS } from "../lifetimes";
import { PAST_PUPILS_KEY, pupilAddress } from "../pages";
import type { Register } from "../register";
import { Confirm } from "./action-form";
import type { PupilActions } from "./pupil-tasks";

const WORDS = wordsOf("pastPupils");
const ROLL_WORDS = wordsOf("roll");

interface PastPupilsProps {
  readonly register: Register;
  readonly actions: PupilActions;
}

const LINK = "flex min-h-11 items-center underline decoration-line underline-offset-4 hover:decoration-accent";

/** Folded away, unless the class has nobody else to show, or their own pages are being turned. */
export function PastPupils({ register: { taught, counts, past }, actions }: PastPupilsProps): ReactNode {
  const query = useSearchParams();
  const isAsked = Object.values(keysOf(PAST_PUPILS_KEY)).some((key) => query.has(key));
  return (
    <Fold title={WORDS.title({ count: counts.past })} open={counts.pupils === 0 || isAsked}>
      <p className="text-sm text-soft">{WORDS.about({ days: ARCHIVE_DAYS })}</p>
      <QueryPager paging={past.paging} list={{ key: PAST_PUPILS_KEY, label: WORDS.pages }} />
      <ul>
        {past.rows.map(({ id, name, leftAt, inCare }) => (
          <li key={id} className="flex flex-wrap items-center gap-x-3 border-line border-t py-1.5">
            <Link href={pupilAddress(taught.id, id)} className={`${LINK} wrap-anywhere min-w-11 font-medium`}>
              <bdi>{name}</bdi>
            </Link>
            <span className="me-auto text-sm text-soft">
              {ROLL_WORDS.leftOn({ day: dateInWords(taught.timeZone, leftAt) })}
            </span>
            {inCare && (
              <div className="flex items-center gap-3">
                <a href={localPath(`/teach/pupils/${id}/export`)} className={`${LINK} text-sm`}>
                  {WORDS.export}
                </a>
                {!taught.archivedAt && (
                  <Confirm
                    chip={WORDS.bringBack}
                    title={WORDS.bringBackTitle({ name })}
                    action={actions.bringBack}
                    input={{ classId: taught.id, pupilId: id }}
                    submit={WORDS.bringBackSubmit}
                  >
                    <p>{WORDS.bringBackAbout}</p>
                  </Confirm>
                )}
                <Confirm
                  chip={WORDS.erase}
                  title={WORDS.eraseTitle({ name })}
                  action={actions.erase}
                  input={{ pupilId: id }}
                  submit={WORDS.eraseSubmit}
                >
                  <p className="font-semibold text-bad">{WORDS.eraseAbout}</p>
                </Confirm>
              </div>
            )}
          </li>
        ))}
      </ul>
    </Fold>
  );
}
