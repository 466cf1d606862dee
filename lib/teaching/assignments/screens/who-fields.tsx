import { type ReactNode, useState } from "react";
import { isolated } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import type { ReportedPupil } from "@/lib/teaching/scope";
import { Choice } from "@/lib/ui/choice";
import { Ticks } from "@/lib/ui/ticks";
import type { OpenClass } from "../set";

const WORDS = wordsOf("assignmentForm");

/** Who work is for. Both lists are kept, so that looking at another choice loses nothing. */
export interface Who {
  readonly kind: "class" | "pupils" | "classes";
  readonly pupilIds: readonly string[];
  readonly classIds: readonly string[];
}

interface WhoFieldsProps {
  /** Null where the form belongs to no one class. */
  readonly pupils: readonly Pick<ReportedPupil, "id" | "shortName">[] | null;
  readonly classes: readonly OpenClass[];
  readonly who: Who;
  onChange(who: Who): void;
}

export function WhoFields({ pupils, classes, who, onChange }: WhoFieldsProps): ReactNode {
  // Those who came ticked are listed first, where they are in sight.
  const [suggested] = useState(() => new Set([...who.pupilIds, ...who.classIds]));
  const inOrder = <Option extends { readonly value: string }>(options: Option[]): Option[] =>
    options.sort((a, b) => Number(suggested.has(b.value)) - Number(suggested.has(a.value)));
  const kinds: Who["kind"][] = classes.length > 1 ? ["class", "pupils", "classes"] : ["class", "pupils"];
  return (
    <>
      {pupils && (
        <Choice
          legend={WORDS.for}
          options={kinds.map((value) => ({ value, label: WORDS.who[value] }))}
          value={who.kind}
          onChange={(kind) => onChange({ ...who, kind })}
        />
      )}
      {who.kind !== "class" && (
        <div className="-m-1 p-1 lg:max-h-40 lg:overflow-y-auto lg:has-[nav]:max-h-72">
          {who.kind === "pupils" ? (
            <Ticks
              legend={WORDS.pupils}
              options={inOrder((pupils ?? []).map(({ id, shortName }) => ({ value: id, label: isolated(shortName) })))}
              values={who.pupilIds}
              onChange={(pupilIds) => onChange({ ...who, pupilIds })}
            />
          ) : (
            <Ticks
              legend={WORDS.classes}
              options={inOrder(classes.map(({ id, name }) => ({ value: id, label: isolated(name) })))}
              values={who.classIds}
              onChange={(classIds) => onChange({ ...who, classIds })}
            />
          )}
        </div>
      )}
    </>
  );
}
