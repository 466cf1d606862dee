import type { ReactNode } from "react";
import { shownName } from "@/lib/people/classes/shown-name";
import { isolated } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { ChipButton } from "@/lib/ui/chip";
import { Panel } from "@/lib/ui/panel";
import { Select } from "@/lib/ui/select";
import type { Destination } from "../destinations";
import { type Group, LEAVE_OUT, NEW_CLASS, namesake } from "../routing";

const WORDS = wordsOf("addPupils");
const CLASS_NAMES = wordsOf("classNames");

interface ClassChoicesProps {
  readonly groups: readonly Group[];
  readonly here: string;
  readonly destinations: readonly Destination[];
  readonly onChange: (chosen: Map<string, string>) => void;
}

export function ClassChoices({ groups, here, destinations, onChange }: ClassChoicesProps): ReactNode {
  const send = (where: (group: Group) => string): void =>
    onChange(new Map(groups.map((group) => [group.className, where(group)])));
  const options = [
    { value: LEAVE_OUT, label: WORDS.classes.leaveOut },
    { value: here, label: WORDS.classes.here },
    ...destinations.filter(({ id }) => id !== here).map((other) => ({ value: other.id, label: shownName(other) })),
  ];
  return (
    <Panel look="notice" className="flex flex-col gap-3">
      <h2 className="text-xl">{WORDS.classes.question({ count: groups.length })}</h2>
      <div className="flex flex-wrap gap-2">
        <ChipButton onClick={() => send(() => here)}>{WORDS.classes.allHere}</ChipButton>
        <ChipButton onClick={() => send(({ className }) => namesake(className, destinations)?.id ?? NEW_CLASS)}>
          {WORDS.classes.eachApart}
        </ChipButton>
      </div>
      {groups.map((group) => (
        <div key={group.className} className="flex items-center gap-3">
          <span className="wrap-anywhere w-2/5">
            <bdi className="font-medium">{group.className || CLASS_NAMES.none}</bdi>{" "}
            <span className="whitespace-nowrap text-sm text-soft">
              {WORDS.classes.pupils({ count: group.pupils.length })}
            </span>
          </span>
          <Select
            label={WORDS.classes.whereGoes({ name: isolated(group.className || CLASS_NAMES.none) })}
            options={
              namesake(group.className, destinations)
                ? options
                : [...options, { value: NEW_CLASS, label: WORDS.classes.new }]
            }
            value={group.goes}
            onChange={(goes) => send((other) => (other === group ? goes : other.goes))}
          />
        </div>
      ))}
    </Panel>
  );
}
