import { useDeferredValue, useMemo, useState } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import { requireSize, unreadable } from "../limits";
import { open } from "../open";
import { type Choices, type Decisions, findPupils, type Roster, whyNobody } from "../roster";

const WORDS = wordsOf("rosterFiles");

/** A list, and what the teacher has said about how to read it. */
interface Input {
  /** A file that could not be loaded has the cause in place of its bytes. */
  readonly content: string | Uint8Array | Refused;
  readonly fileName?: string;
  readonly encoding?: string;
  readonly choices?: Choices;
  readonly decisions?: Decisions;
}

export interface Reading extends Input {
  readonly roster: Roster | undefined;
  readonly problem: string | undefined;
  /** The roster is still that of an earlier list. */
  readonly behind: boolean;
  paste(text: string): void;
  load(file: File): Promise<void>;
  amend(change: Partial<Input>): void;
}

function orRefusal<Value>(work: () => Value): Value | Refused {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) return error;
    throw error;
  }
}

/** Reads a class list on this device, again at each change. */
export function useRoster(): Reading {
  const [input, setInput] = useState<Input>({ content: "" });
  const { encoding, choices, decisions } = input;
  const content = useDeferredValue(input.content);
  const opened = useMemo(() => {
    if (content instanceof Refused) return content;
    return typeof content === "string" && content.trim() === "" ? undefined : orRefusal(() => open(content, encoding));
  }, [content, encoding]);
  const found = useMemo(
    () => (!opened || opened instanceof Refused ? opened : orRefusal(() => findPupils(opened, choices, decisions))),
    [opened, choices, decisions],
  );
  const roster = found instanceof Refused ? undefined : found;
  return {
    ...input,
    encoding: encoding ?? (opened instanceof Refused ? undefined : opened?.guessed),
    roster,
    problem: found instanceof Refused ? found.message : roster?.pupils.length === 0 ? whyNobody(roster) : undefined,
    behind: content !== input.content,
    paste(text) {
      const before = typeof input.content === "string" ? input.content : "";
      // A small edit keeps the teacher's choice of columns, and of rows unless it moves them. Another list does not.
      const edited = text !== "" && text.slice(0, 3) === before.slice(0, 3);
      const inPlace = text.startsWith(before) || text.split("\n").length === before.split("\n").length;
      setInput(edited ? { content: text, choices, decisions: inPlace ? decisions : undefined } : { content: text });
    },
    async load(file) {
      const lost = (): Refused => unreadable(WORDS.lost);
      const bytes =
        orRefusal(() => requireSize(file.size)) ?? (await file.arrayBuffer().then((all) => new Uint8Array(all), lost));
      setInput({ content: bytes, fileName: file.name });
    },
    amend: (change) => setInput({ ...input, ...change }),
  };
}
