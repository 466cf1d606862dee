"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import type { Subject } from "@/lib/learning/pictures/subject";
import { writtenSum } from "@/lib/learning/pictures/written";
import { printExpression } from "@/lib/math/print";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { Button } from "@/lib/ui/button";
import { ChipButton } from "@/lib/ui/chip";
import { Dialog } from "@/lib/ui/dialog";
import { Field } from "@/lib/ui/field";
import { GameScreen } from "@/lib/ui/game-screen";
import { PageShell } from "@/lib/ui/page-shell";
import { SUM_BOX } from "@/lib/ui/sum-box";
import { Maths } from "./maths";
import { readSubject, readTyped } from "./read-subject";
import { showProblemWords } from "./show-problems";
import { SubjectPicture } from "./subject-picture";

const WORDS = wordsOf("show");

const EXAMPLES = ["8 + 5", "42 − 17", "7 × 8", "56 ÷ 8", "23 × 14", "3 − 8", "3 ÷ 4", "2 + 3 × 4"];

/** The picture of the sum in the address, as large as the screen. Without one that can be read, it asks for one. */
export function ShowScreen(): ReactNode {
  const query = useSearchParams();
  const typed = { sum: query.get("sum") ?? "", said: query.get("said") ?? "" };
  const reading = readSubject(query);

  if ("problem" in reading) {
    return (
      <PageShell title={WORDS.title} className="mx-auto w-full max-w-lg">
        {(query.has("cards") || query.has("tiles")) && (
          <p role="alert" className="mb-4 text-bad">
            {showProblemWords(reading.problem)}
          </p>
        )}
        <SumForm key={String(query)} first={typed} onShow={show} />
      </PageShell>
    );
  }
  const { subject } = reading;
  return (
    <GameScreen
      title={
        <span className="break-all tablet:text-5xl">
          <Maths>{titleOf(subject)}</Maths>
        </span>
      }
      chips={<AnotherSum />}
    >
      <SubjectPicture key={String(query)} subject={subject} end="offered" />
    </GameScreen>
  );
}

function show({ sum, said }: Typed): void {
  history.pushState(null, "", `?${new URLSearchParams(said.trim() ? { sum, said } : { sum })}`);
}

function AnotherSum(): ReactNode {
  const [asking, setAsking] = useState(false);
  function onShow(typed: Typed): void {
    setAsking(false);
    show(typed);
  }
  return (
    <>
      <ChipButton aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {WORDS.another}
      </ChipButton>
      <Dialog open={asking} onClose={() => setAsking(false)} title={WORDS.title}>
        <SumForm first={{ sum: "", said: "" }} onShow={onShow} />
      </Dialog>
    </>
  );
}

function titleOf(subject: Subject): string {
  switch (subject.kind) {
    case "sum":
      return maths(writtenSum(subject.sum.left, subject.sum.operator, subject.sum.right));
    case "order":
      return maths(printExpression(subject.expression));
    case "total":
      return WORDS.total({ target: subject.target });
    case "fractions":
      return WORDS.cards;
  }
}

interface Typed {
  readonly sum: string;
  readonly said: string;
}

function SumForm({ first, onShow }: { readonly first: Typed; readonly onShow: (typed: Typed) => void }): ReactNode {
  const [typed, setTyped] = useState(first);
  const [checked, setChecked] = useState(first.sum === "" ? null : first);
  const reading = checked && readTyped(checked.sum, checked.said);
  const problem = reading && "problem" in reading ? reading.problem : null;
  const isInAnswer = problem === "said-unreadable";
  return (
    <form
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        if ("problem" in readTyped(typed.sum, typed.said)) setChecked(typed);
        else onShow(typed);
      }}
    >
      <Field
        data-autofocus
        label={WORDS.sum}
        {...SUM_BOX}
        value={typed.sum}
        error={problem && !isInAnswer && showProblemWords(problem)}
        onChange={({ target }) => setTyped({ ...typed, sum: target.value })}
      />
      <Field
        label={WORDS.said}
        {...SUM_BOX}
        value={typed.said}
        error={isInAnswer && showProblemWords(problem)}
        onChange={({ target }) => setTyped({ ...typed, said: target.value })}
      />
      <Button type="submit" tone="main">
        {WORDS.show}
      </Button>
      <fieldset className="mt-2 flex flex-wrap gap-2">
        <legend className="mb-2 font-medium text-sm text-soft">{WORDS.examples}</legend>
        {EXAMPLES.map((sum) => (
          <ChipButton key={sum} onClick={() => onShow({ sum, said: "" })}>
            {maths(sum)}
          </ChipButton>
        ))}
      </fieldset>
    </form>
  );
}
