"use client";

import { type ReactNode, useState } from "react";
import { withNext } from "@/lib/people/accounts/next-path";
import type { ClassKey, NameList } from "@/lib/people/pupils/protocol";
import { wordsOf } from "@/lib/platform/language/words";
import { useOpened } from "@/lib/play/device/use-opened";
import { Button } from "@/lib/ui/button";
import { ChipButton, ChipLink } from "@/lib/ui/chip";
import { Empty } from "@/lib/ui/empty";
import { Field } from "@/lib/ui/field";
import { Monster } from "@/lib/ui/monster";
import { PageShell } from "@/lib/ui/page-shell";
import { usePages } from "@/lib/ui/use-pages";
import { type Answer, ask } from "../ask";
import { askedPath } from "../enter";
import { recallClass, rememberClass } from "../known";
import { ScanButton } from "../scan/scan-button";
import { useKnown } from "../use-known";
import { Names } from "./names";
import { problemInWords } from "./problem-in-words";

const WORDS = wordsOf("pupilSignIn");

interface Search {
  readonly code: string;
  /** Null until a code has been tried. */
  readonly answer: Answer<NameList> | null;
}

const NO_SEARCH: Search = { code: "", answer: null };

async function search(key: ClassKey): Promise<Search> {
  const answer = await ask("class", key);
  if (answer.ok) await rememberClass(answer.value.key);
  return { code: key.code, answer };
}

async function searchRemembered(): Promise<Search> {
  const key = await recallClass();
  if (!key) return NO_SEARCH;
  const found = await search(key);
  if (found.answer?.ok !== false || found.answer.code !== "unknown-code") return found;
  await rememberClass(null);
  return { code: "", answer: { ok: false, code: "changed-code" } };
}

const ADULTS_PAGE = "/sign-in/adult";

/** This page is stored for offline use, so its query is read in the browser. */
async function adultsPageWithNext(): Promise<string> {
  return withNext(ADULTS_PAGE, askedPath());
}

/** A pupil's way in: the class code, which the device remembers, then their name, then their pictures. */
export function SignInScreen(): ReactNode {
  const remembered = useOpened(searchRemembered);
  const adultsPage = useOpened(adultsPageWithNext);
  const [typed, setTyped] = useState<Search | null>(null);
  const current = typed ?? remembered;

  async function tryCode(code: string): Promise<void> {
    // The stored pass exempts its own class code from the limit on guesses, and is ignored with any other.
    setTyped(await search({ code, pass: (await recallClass())?.pass }));
  }

  return (
    <PageShell
      title={WORDS.title}
      chips={<ChipLink href={adultsPage ?? ADULTS_PAGE}>{WORDS.adult}</ChipLink>}
      className="flex flex-col gap-6"
    >
      {current?.answer?.ok ? (
        <ClassNames list={current.answer.value} onOtherClass={() => setTyped(NO_SEARCH)} />
      ) : current ? (
        <>
          <CodeForm
            first={current.code}
            problem={current.answer?.ok === false ? problemInWords(current.answer, "unknownCodes") : undefined}
            onCode={tryCode}
          />
          <KnownHere />
        </>
      ) : (
        <p role="status" className="m-auto text-soft">
          {WORDS.lookingForClass}
        </p>
      )}
    </PageShell>
  );
}

interface ClassNamesProps {
  readonly list: NameList;
  readonly onOtherClass: () => void;
}

function ClassNames({ list, onOtherClass }: ClassNamesProps): ReactNode {
  const [shown, pager] = usePages(list.pupils, { nameOf: ({ name }) => name });
  const otherClass = <ChipButton onClick={onOtherClass}>{WORDS.anotherClass}</ChipButton>;
  if (list.pupils.length === 0) {
    return (
      <Empty title={WORDS.noNames} action={otherClass}>
        {WORDS.noNamesWhy}
      </Empty>
    );
  }
  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <h2 className="text-2xl sm:text-3xl">{WORDS.tapName}</h2>
        {otherClass}
      </div>
      {pager}
      <Names pupils={shown} />
      <ScanButton className="self-center" />
    </>
  );
}

/** Someone who came by card, or was chosen offline, needs no code. */
function KnownHere(): ReactNode {
  const pupils = useKnown()?.pupils ?? [];
  if (pupils.length === 0) return null;
  return (
    <>
      <h2 className="text-xl">{WORDS.playedBefore}</h2>
      <Names pupils={pupils} />
    </>
  );
}

interface CodeFormProps {
  /** The code that the device remembers, when it could not be looked up. */
  readonly first: string;
  readonly problem: string | undefined;
  readonly onCode: (code: string) => Promise<void>;
}

function CodeForm({ first, problem, onCode }: CodeFormProps): ReactNode {
  const [code, setCode] = useState(first);
  const [pending, setPending] = useState(false);
  return (
    <form
      className="mx-auto flex w-full max-w-sm flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        if (pending) return;
        setPending(true);
        void onCode(code).finally(() => setPending(false));
      }}
    >
      <Monster mood={problem ? "shrug" : "idle"} label={null} className="mx-auto w-[min(13rem,24dvh)]" />
      <Field
        label={WORDS.code}
        note={WORDS.codeNote}
        error={problem}
        value={code}
        onChange={({ target }) => setCode(target.value)}
        required
        dir="ltr"
        maxLength={20}
        autoCapitalize="characters"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        className="[&_input]:text-center [&_input]:text-3xl [&_input]:uppercase [&_input]:tracking-widest"
      />
      <Button type="submit" tone="main">
        {pending ? WORDS.looking : WORDS.find}
      </Button>
      <ScanButton />
    </form>
  );
}
