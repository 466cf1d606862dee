"use client";

import { ArrowLeft, CircleCheck, Printer } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { classAddress } from "@/lib/people/classes/pages";
import { isolated } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import type { Action } from "@/lib/platform/refused";
import { Button, ButtonLink } from "@/lib/ui/button";
import { ChipLink } from "@/lib/ui/chip";
import { Fold } from "@/lib/ui/fold";
import { Panel } from "@/lib/ui/panel";
import { Problem } from "@/lib/ui/problem";
import { useAction } from "@/lib/ui/use-action";
import { usePages } from "@/lib/ui/use-pages";
import type { Destination } from "../destinations";
import type { Import, Imported } from "../import";
import { MOST_CLASSES } from "../limits";
import type { PastPupil } from "../plan";
import { deliveriesOf, groupsOf } from "../routing";
import { ClassChoices } from "./class-choices";
import { ColumnChoices } from "./column-choices";
import { ListBox } from "./list-box";
import { Found, RowChoices, tally } from "./preview";
import { useRoster } from "./use-roster";

const WORDS = wordsOf("addPupils");

interface ImportScreenProps {
  readonly classId: string;
  readonly destinations: readonly Destination[];
  readonly past: readonly PastPupil[];
  readonly action: Action<Import, Imported[]>;
}

const CLASSES_A_PAGE = 20;

export function ImportScreen({ classId, destinations, past, action }: ImportScreenProps): ReactNode {
  const reading = useRoster();
  const { roster, problem, behind, choices, decisions, amend } = reading;
  const [chosen, setChosen] = useState<ReadonlyMap<string, string>>(new Map());
  const [imported, setImported] = useState<Imported[]>();
  const { run, pending, failure } = useAction(action);
  const groups = useMemo(
    () => groupsOf(roster?.pupils ?? [], classId, destinations, chosen),
    [roster, classId, destinations, chosen],
  );
  const deliveries = useMemo(() => deliveriesOf(groups, destinations, past), [groups, destinations, past]);
  const [shown, pager] = usePages(deliveries, { size: CLASSES_A_PAGE });
  if (imported) return <Done imported={imported} here={classId} />;

  const steps = deliveries.flatMap((delivery) => delivery.steps);
  const [added = 0, updated = 0] = ["new", "updated"].map((kind) => steps.filter((step) => step.kind === kind).length);
  const tooMany = groups.length > MOST_CLASSES;
  return (
    <div className="grid items-start gap-5 md:grid-cols-[minmax(0,2fr)_minmax(0,3fr)] md:gap-8">
      <div className="flex min-w-0 flex-col gap-4">
        {destinations.some(({ id, enrolled }) => id === classId && enrolled.length > 0) && (
          <ChipLink href={classAddress(classId, "pupils")} className="self-start">
            <ArrowLeft /> {WORDS.back}
          </ChipLink>
        )}
        <ListBox {...reading} />
        {roster && roster.layouts.length > 0 && (
          <Fold title={WORDS.columns.title}>
            {roster.layouts.map((layout) => (
              <ColumnChoices
                key={layout.key}
                layout={layout}
                onChange={(columns) => amend({ choices: { ...choices, [layout.key]: columns } })}
              />
            ))}
          </Fold>
        )}
      </div>
      <div className="flex min-w-0 flex-col gap-4">
        <div className="flex flex-wrap items-center justify-between gap-3">
          <p role="status" className="font-display font-semibold text-xl">
            {groups.length > 0 ? WORDS.found({ count: roster?.pupils.length ?? 0 }) : WORDS.preview}
          </p>
          {steps.length > 0 && (
            <Button
              tone="main"
              disabled={pending || behind || added + updated === 0}
              onClick={() => run({ classId, lists: deliveries.map(({ list }) => list) }, setImported)}
            >
              {pending ? WORDS.saving : actionWords(added, updated)}
            </Button>
          )}
        </div>
        <Problem>{problem ?? (tooMany ? WORDS.tooManyClasses({ most: MOST_CLASSES }) : failure?.message)}</Problem>
        {!roster && !problem && <Panel className="text-soft">{WORDS.previewAbout}</Panel>}
        {roster?.doubts.slice(0, 10).map((doubt) => (
          <Panel key={doubt} look="notice" className="text-sm">
            {doubt}
          </Panel>
        ))}
        {groups.length > 1 && !tooMany && (
          <ClassChoices groups={groups} here={classId} destinations={destinations} onChange={setChosen} />
        )}
        {roster && <RowChoices rows={roster.rows} decisions={decisions} amend={amend} />}
        {pager}
        {shown.map((delivery, at) => (
          <Found key={at} delivery={delivery} />
        ))}
      </div>
    </div>
  );
}

function actionWords(added: number, updated: number): string {
  if (added === 0) return updated === 0 ? WORDS.nothingNew : WORDS.update({ count: updated });
  return updated === 0 ? WORDS.add({ count: added }) : WORDS.addAndUpdate({ added, updated });
}

const focus = (heading: HTMLElement | null): void => heading?.focus();

function Done({ imported, here }: { readonly imported: readonly Imported[]; readonly here: string }): ReactNode {
  return (
    <div className="flex max-w-2xl flex-col gap-4">
      <h2 ref={focus} tabIndex={-1} className="flex items-center gap-2 text-3xl outline-none">
        <CircleCheck className="size-8 shrink-0 text-good" />
        {WORDS.done.title}
      </h2>
      <p className="text-soft">{WORDS.done.next}</p>
      {imported.map((one) => (
        <Panel key={one.id} className="flex flex-wrap items-center justify-between gap-3 pb-4">
          <p className="wrap-anywhere">
            <span className="font-semibold">
              <bdi>{one.name}</bdi>:
            </span>{" "}
            {tally((kind) => one[kind])}
          </p>
          <ButtonLink
            tone="main"
            href={classAddress(one.id, "cards")}
            aria-label={imported.length > 1 ? WORDS.done.printFor({ name: isolated(one.name) }) : undefined}
          >
            <Printer />
            {WORDS.done.print}
          </ButtonLink>
        </Panel>
      ))}
      <div className="flex flex-wrap gap-2">
        <ChipLink href={classAddress(here, "pupils")}>{WORDS.done.seeClass}</ChipLink>
        <ChipLink href={classAddress(here, "import")}>{WORDS.done.addMore}</ChipLink>
      </div>
    </div>
  );
}
