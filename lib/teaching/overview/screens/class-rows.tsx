"use client";

import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { InviteColleague, type InviteToClasses } from "@/lib/people/classes/screens/link-forms";
import { type MakeClass, NewClass } from "@/lib/people/classes/screens/new-class";
import { wordsOf } from "@/lib/platform/language/words";
import { ChipButton, ChipLink } from "@/lib/ui/chip";
import { classNames } from "@/lib/ui/class-names";
import { Dialog } from "@/lib/ui/dialog";
/** The parts of a teacher's list of classes that answer a tap: ticking some to act on, and making another. */
import { RowTick } from "@/lib/ui/row-tick";

const WORDS = wordsOf("yourClasses");

interface ClassRowsProps {
  readonly rows: readonly {
    readonly id: string;
    readonly name: string;
    readonly isDemo: boolean;
    readonly cells: ReactNode;
  }[];
  /** They give way to the actions while a class is ticked. */
  readonly columnNames: ReactNode;
  readonly invite: InviteToClasses;
}

export function ClassRows({ rows, columnNames, invite }: ClassRowsProps): ReactNode {
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const [inviting, setInviting] = useState(false);
  const chosen = rows.filter(({ id }) => ticked.includes(id));
  // Nobody means to invite a colleague to the demo class, or to set it real work, unless they tick it.
  const real = rows.flatMap(({ id, isDemo }) => (isDemo ? [] : id));
  const choosing = rows.length > 1;
  return (
    <div className={classNames("lg:rounded-2xl lg:border lg:border-line lg:bg-surface", !choosing && "mt-1.5")}>
      <div
        className={classNames(
          "sticky top-0 z-10 flex min-h-12 items-center bg-paper lg:rounded-t-2xl lg:bg-surface",
          !choosing && "ps-4 max-lg:hidden",
        )}
      >
        {choosing && (
          <RowTick
            className="min-h-11 max-lg:min-h-13"
            label={WORDS.chooseAll}
            checked={chosen.length > 0 && real.every((id) => ticked.includes(id))}
            onChange={(all) => setTicked(all ? real : [])}
          />
        )}
        {chosen.length === 0 ? (
          columnNames
        ) : (
          <div className="flex flex-wrap items-center gap-x-1.5">
            <span className="me-1 font-semibold text-sm max-[24rem]:sr-only">
              {WORDS.chosen({ count: chosen.length })}
            </span>
            <ChipLink href={`/teach/assignments/new?classes=${chosen.map(({ id }) => id).join()}`}>
              {WORDS.setWork}
            </ChipLink>
            <ChipButton onClick={() => setInviting(true)}>{WORDS.invite}</ChipButton>
          </div>
        )}
      </div>
      <ul aria-label={WORDS.title} className="flex flex-col max-lg:gap-2">
        {rows.map(({ id, name, cells }) => (
          <li
            key={id}
            className={classNames(
              "flex border-line has-checked:bg-tint/40 max-lg:items-start max-lg:rounded-2xl max-lg:border max-lg:bg-surface lg:shadow-[inset_0_1px_var(--color-line)] lg:last:rounded-b-2xl",
              !choosing && "ps-4",
            )}
          >
            {choosing && (
              <RowTick
                className="min-h-11 max-lg:min-h-13"
                label={name}
                checked={ticked.includes(id)}
                onChange={(on) => setTicked(on ? [...ticked, id] : ticked.filter((each) => each !== id))}
              />
            )}
            {cells}
          </li>
        ))}
      </ul>
      <Dialog open={inviting} onClose={() => setInviting(false)} title={WORDS.invite}>
        <InviteColleague chosen={chosen} invite={invite} />
      </Dialog>
    </div>
  );
}

interface NewClassChipProps {
  readonly makeClass: MakeClass;
  /** What else its dialog offers. */
  readonly children: ReactNode;
}

export function NewClassChip({ makeClass, children }: NewClassChipProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <ChipButton onClick={() => setOpen(true)}>
        <Plus className="max-[22.5rem]:hidden" /> {WORDS.newClass}
      </ChipButton>
      <Dialog open={open} onClose={() => setOpen(false)} title={WORDS.another}>
        <NewClass makeClass={makeClass} />
        {children}
      </Dialog>
    </>
  );
}
