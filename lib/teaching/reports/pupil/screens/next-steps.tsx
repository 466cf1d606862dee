import type { ReactNode } from "react";
import { classAddress, replayAddress } from "@/lib/people/classes/pages";
import { wordsOf } from "@/lib/platform/language/words";
import type { Finding } from "@/lib/teaching/finding";
import { ButtonLink } from "@/lib/ui/button";
import { Fold } from "@/lib/ui/fold";
import { keepSumsWhole } from "@/lib/ui/keep-sums";
import { Link } from "@/lib/ui/link";
import { Panel } from "@/lib/ui/panel";
import { MendedList } from "../../screens/mended-list";
import { hasPlay } from "../../summary/summary";
import { actionsFor } from "../../week/screens/finding-actions";
import { nextStepsIn } from "../next-steps";
import type { PupilReport } from "../report";

const WORDS = wordsOf("pupilPage");
const EXAMPLES_SHOWN = 3;
const TITLE = "wrap-anywhere font-sans font-semibold text-lg leading-snug";

/** The one thing that matters most, in full. Any others wait behind their titles. */
export function NextSteps({ report }: { readonly report: PupilReport }): ReactNode {
  const { steps, mended } = nextStepsIn(report);
  const [first, ...others] = steps;
  return (
    <section aria-label={WORDS.next} className="flex flex-col gap-2">
      <Panel look="notice" className="flex flex-col gap-1.5">
        <h3 className="text-accent text-lg leading-tight">{WORDS.next}</h3>
        {first ? (
          <>
            <h4 className={TITLE}>{first.title}</h4>
            <Step report={report} step={first} />
          </>
        ) : (
          <NoStep report={report} />
        )}
      </Panel>
      {others.map((step) => (
        <Fold key={step.key} title={<span className="wrap-anywhere py-1 text-sm">{step.title}</span>}>
          <Step report={report} step={step} />
        </Fold>
      ))}
      <MendedList mended={mended} />
    </section>
  );
}

/** Its evidence, how to teach it, and what to do about it. */
function Step({ report: { scope, pupil }, step }: { readonly report: PupilReport; readonly step: Finding }): ReactNode {
  const { counts, tip, examples } = step;
  // With a topic there would be a link to the class's lesson on it, and the class may have no such finding.
  const actions = pupil.until ? [] : actionsFor({ week: { scope }, finding: { ...step, topic: undefined } });
  const { id } = scope.taught;
  return (
    <div className="flex flex-col gap-1.5 text-sm">
      <p className="text-soft">{keepSumsWhole(counts)}</p>
      <ul aria-label={WORDS.examples} className="flex flex-wrap gap-x-5 empty:hidden">
        {examples.slice(0, EXAMPLES_SHOWN).map(({ words, recordId, at }, place) => (
          <li key={place}>
            <Link
              href={replayAddress(id, pupil.id, recordId, at)}
              className="flex min-h-11 items-center font-medium text-accent underline"
            >
              {words}
            </Link>
          </li>
        ))}
      </ul>
      {tip && <p className="whitespace-pre-line">{keepSumsWhole(tip)}</p>}
      <div className="my-1 flex flex-wrap gap-3 empty:hidden print:hidden">
        {actions.map(({ label, brief, href }, place) => (
          <ButtonLink
            key={label}
            size="small"
            tone={place === 0 ? "main" : "plain"}
            href={href}
            aria-label={brief && label}
          >
            {brief ?? label}
          </ButtonLink>
        ))}
      </div>
    </div>
  );
}

function NoStep({ report: { scope, pupil, played, summaries } }: { readonly report: PupilReport }): ReactNode {
  const hasPlayed = played.total > 0 || hasPlay(summaries);
  const setWork = classAddress(scope.taught.id, "assignments/new", new URLSearchParams({ pupils: pupil.id }));
  return (
    <>
      <h4 className={TITLE}>{hasPlayed ? WORDS.nothing : WORDS.noGames}</h4>
      <p className="text-sm text-soft">{hasPlayed ? WORDS.nothingAbout : WORDS.noGamesAbout}</p>
      {!pupil.until && (
        <ButtonLink size="small" tone={hasPlayed ? "plain" : "main"} href={setWork} className="my-1 self-start">
          {WORDS.setWork}
        </ButtonLink>
      )}
    </>
  );
}
