import { ChartBarStacked, TriangleAlert, UserRound } from "lucide-react";
import { type ReactNode, Suspense } from "react";
import { erasedOn } from "@/lib/people/classes/lifetimes";
import type { ListedClass } from "@/lib/people/classes/list";
import { classAddress } from "@/lib/people/classes/pages";
import type { InviteToClasses } from "@/lib/people/classes/screens/link-forms";
import { type MakeClass, NewClass } from "@/lib/people/classes/screens/new-class";
import { shownName } from "@/lib/people/classes/shown-name";
import { dateInWords } from "@/lib/platform/day-words";
import { separator } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { UnreadNotice } from "@/lib/teaching/reports/screens/unread-notice";
import { ChipLink } from "@/lib/ui/chip";
import { Fold } from "@/lib/ui/fold";
import { Link } from "@/lib/ui/link";
import { Monster } from "@/lib/ui/monster";
import { Panel } from "@/lib/ui/panel";
import { TopBar } from "@/lib/ui/top-bar";
import { type ClassOverview, type LeadingFindings, needsAttention } from "../overview";
import { ClassRow, ColumnNames, sizeWords } from "./class-row";
import { ClassRows, NewClassChip } from "./class-rows";

const WORDS = wordsOf("yourClasses");
const COMPARE_WORDS = wordsOf("compareSkill");

interface YourClassesProps {
  /** Archived or not. */
  readonly taught: readonly ListedClass[];
  readonly open: readonly ClassOverview[];
  /** The page is sent without them, and they follow. Null if they could not be worked out. */
  readonly findings: Promise<LeadingFindings | null>;
  readonly makeClass: MakeClass;
  readonly invite: InviteToClasses;
  /** Shown to a teacher who has no demo class: under a few classes, or else beside the form for a new one. */
  readonly demoOffer: ReactNode;
}

/** Up to this many classes leave room to say more of each. */
const FEW = 4;

export function YourClasses({ taught, open, findings, makeClass, invite, demoOffer }: YourClassesProps): ReactNode {
  const real = taught.filter(({ demoProgress }) => demoProgress === null);
  const hasOpenClass = real.some(({ archivedAt }) => !archivedAt);
  const roomy = open.length <= FEW;
  const demo = real.length === taught.length && demoOffer;
  const rows = open.map((overview) => ({
    id: overview.scope.taught.id,
    name: shownName(overview.scope.taught),
    isDemo: overview.scope.taught.demoProgress !== null,
    cells: <ClassRow overview={overview} findings={findings} roomy={roomy} />,
  }));
  const chips = (
    <div className="flex flex-wrap justify-end gap-1.5">
      {open.length > 1 && (
        <ChipLink href="/teach/compare">
          <ChartBarStacked className="max-[22.5rem]:hidden" /> {COMPARE_WORDS.title}
        </ChipLink>
      )}
      {hasOpenClass && <NewClassChip makeClass={makeClass}>{!roomy && demo}</NewClassChip>}
      <ChipLink href="/account">
        <UserRound /> <span className="max-sm:sr-only">{WORDS.account}</span>
      </ChipLink>
    </div>
  );
  return (
    <div className="gutters mx-auto flex max-w-7xl flex-col gap-1 pb-1!">
      <TopBar title={WORDS.title} chips={chips} />
      <main className="flex flex-col gap-4">
        {open.length > 0 && (
          <div className="flex flex-col gap-1.5">
            {open.some(needsAttention) && (
              <p className="flex gap-1.5 text-soft text-xs max-lg:mt-2">
                <TriangleAlert className="size-4 shrink-0 text-bad" /> {WORDS.rule}
              </p>
            )}
            <ClassRows rows={rows} columnNames={<ColumnNames choosing={open.length > 1} />} invite={invite} />
          </div>
        )}
        <Suspense>
          <Unread findings={findings} />
        </Suspense>
        <div className="mb-4 flex flex-col gap-4 empty:hidden">
          {!hasOpenClass && <FirstClass makeClass={makeClass} isFirst={real.length === 0} />}
          {roomy && demo}
          <Archived listed={taught} />
        </div>
      </main>
    </div>
  );
}

async function Unread({ findings }: Pick<YourClassesProps, "findings">): Promise<ReactNode> {
  return <UnreadNotice games={(await findings)?.unread ?? 0} />;
}

function FirstClass({ makeClass, isFirst }: { readonly makeClass: MakeClass; readonly isFirst: boolean }): ReactNode {
  return (
    <Panel className="mt-3 flex w-full max-w-xl items-center gap-6 sm:p-6">
      <div className="flex min-w-0 flex-1 flex-col gap-3">
        <h2 className="text-2xl">{isFirst ? WORDS.first : WORDS.another}</h2>
        <p className="text-soft">{WORDS.howToBegin}</p>
        <NewClass makeClass={makeClass} />
      </div>
      <Monster mood="hungry" label={null} className="w-36 shrink-0 max-sm:hidden" />
    </Panel>
  );
}

function Archived({ listed }: { readonly listed: readonly ListedClass[] }): ReactNode {
  const items = listed.flatMap(({ id, name, pupils, timeZone, archivedAt, demoProgress }) => {
    if (!archivedAt) return [];
    const size = sizeWords(pupils, demoProgress !== null);
    return (
      <li key={id}>
        <Link href={classAddress(id)} className="group flex min-h-11 flex-wrap content-center items-baseline gap-x-3">
          <bdi className="wrap-anywhere font-medium text-base group-hover:underline">
            {shownName({ name, demoProgress })}
          </bdi>{" "}
          <span className="text-soft">
            {size}
            {separator()}
            {WORDS.keptUntil({ day: dateInWords(timeZone, erasedOn(archivedAt)) })}
          </span>
        </Link>
      </li>
    );
  });
  if (items.length === 0) return null;
  return (
    <Fold look="link" title={WORDS.archived({ count: items.length })}>
      <ul className="ps-5">{items}</ul>
    </Fold>
  );
}
