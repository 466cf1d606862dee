/** Wrong first tries, gathered by the sum or the pair of fractions that was missed. */
import { type Card, decimalOn, faceOf, fractionOf, kindOf } from "@/lib/games/fraction-card";
import { type Practice, practiceSchema } from "@/lib/games/practice";
import { byPupil, type Evidence, type Sum } from "@/lib/learning/evidence";
import { type Subject, subjectOfMiss } from "@/lib/learning/pictures/subject";
import { chartedFact } from "@/lib/learning/skills/facts";
import { commonest } from "@/lib/learning/skills/tally";
import { printExpression } from "@/lib/math/print";
import { listed } from "@/lib/platform/language/lists";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { showAddress } from "@/lib/play/pictures/address";
import { practiceFor } from "@/lib/teaching/list";
import { signed, sumWords } from "@/lib/teaching/narrator";
import { whyUnsettable } from "./draft";

const WORDS = wordsOf("missedMost");

export interface Missed {
  /** "7 × 8", "Making 15" or "1/3 and 1/5" */
  readonly asked: string;
  readonly times: number;
  readonly pupilIds: readonly string[];
  /** The commonest first, each with the latest try of every pupil who gave it. */
  readonly answers: readonly { readonly given: string; readonly tries: readonly Evidence[] }[];
  /** The address of the commonest answer's picture. */
  readonly picture: string | null;
  /** Where it is a number fact. */
  readonly fact: Sum | null;
}

interface Told {
  /** The same for 7 × 8 and 8 × 7. */
  readonly key: string;
  readonly asked: string;
  readonly given: string;
}

/** What most pupils missed comes first, so that one child's bad day does not lead. */
export function gatherMisses(misses: readonly Evidence[]): Missed[] {
  const all = misses.map((row) => {
    // A move can be allowed although its arithmetic was wrong.
    const subject = subjectOfMiss({ ...row, right: false });
    return { row, subject, ...tell(subject, row) };
  });
  return commonest(all, ({ key }) => key)
    .map((same): Missed => {
      const answers = commonest(same, ({ given }) => given);
      const { row, subject, asked } = answers[0]?.[0] ?? same[0];
      const sum = row.notes.step?.asked;
      return {
        asked,
        times: same.length,
        pupilIds: [...byPupil(same.map(({ row }) => row)).keys()],
        answers: answers.map((alike) => ({
          given: alike[0].given,
          tries: [...new Map(alike.map(({ row }) => [row.personId, row])).values()],
        })),
        picture: subject && showAddress(subject),
        fact: sum && chartedFact(sum) ? sum : null,
      };
    })
    .sort((a, b) => b.pupilIds.length - a.pupilIds.length);
}

function tell(subject: Subject | null, { entered }: Evidence): Told {
  switch (subject?.kind) {
    case "sum": {
      const { left, operator, right } = subject.sum;
      const sides = operator === "+" || operator === "*" ? [left, right].sort() : [left, right];
      return {
        key: sides.join(operator),
        asked: maths(sumWords(subject.sum)),
        given: maths(signed(subject.said ?? "")),
      };
    }
    case "order": {
      const key = printExpression(subject.expression);
      return { key, asked: maths(key), given: maths(signed(subject.said ?? "")) };
    }
    case "total": {
      const { target, numbers } = subject;
      return {
        key: `${target}`,
        asked: WORDS.making({ target }),
        given: maths(numbers.toSorted((a, b) => b - a).join(" + ")),
      };
    }
    case "fractions": {
      const [one, other] = subject.cards;
      const written = subject.cards.map(writingOn).sort();
      return {
        key: written.join(),
        asked: listed(written.map(maths)),
        given: kindOf(one) === kindOf(other) ? WORDS.asDifferent : WORDS.asSame,
      };
    }
    case undefined:
      return { key: "", asked: WORDS.other, given: maths(entered ?? "") };
  }
}

function writingOn(card: Card): string {
  const { shaded, parts } = fractionOf(card);
  return faceOf(card) === "decimal" ? decimalOn(card) : `${shaded}/${parts}`;
}

/** Practice of the number facts among these, for whoever missed them. Null if there is none that can be set. */
export function practiceOfMissed(missed: readonly Missed[]): { practice: Practice; pupilIds: string[] } | null {
  const facts = missed.flatMap(({ fact }) => fact ?? []);
  const practice = facts.length > 0 && practiceSchema.safeParse(practiceFor({ kind: "facts", facts })).data;
  if (!practice || whyUnsettable(practice)) return null;
  return { practice, pupilIds: [...new Set(missed.flatMap(({ fact, pupilIds }) => (fact ? pupilIds : [])))] };
}
