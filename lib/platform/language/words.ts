/** How code asks for what a person reads. The messages are ICU's, in `messages/*.json`. */
import format, { type CompiledMessage, type FormatOptions, type FormatValues } from "@eloqnt/icu-minify/format";
import { createElement, Fragment, type ReactNode } from "react";
import { currentLanguage, fetchSections, needSection, sectionOf } from "#reader";
import type { Messages } from "@/messages/types";
import { dateFormat, pluralRules } from "./formats";
import { figure, getSum, isolated, withLocalMaths } from "./notation";
import type { Section } from "./section";

type Value = ReactNode | ((inside: ReactNode) => ReactNode);

const OPTIONS: FormatOptions = {
  formatters: {
    getDateTimeFormat: (_, options) => dateFormat(options),
    // The formatter is typed as wanting a whole `NumberFormat`, but calls only `format`, and only with a number.
    getNumberFormat: (_, options) => ({ format: (count: number) => figure(count, options) }) as Intl.NumberFormat,
    getPluralRules: (_, options) => pluralRules(options),
  },
};

/** Characters for private use. One stands in for each text or element while the sentence's mathematics is rewritten. */
const FIRST_STAND_IN = 0xe000;
const STAND_INS = /([\ue000-\ue0ff])/;

const worded = new Map<string, object>();

/**
 * One section of the reader's catalogue. A plain message is a string, and one with blanks is a function of them.
 * Read it when it is needed, and never as a file loads or into a cache: a server speaks every language at once.
 */
export function wordsOf<Name extends keyof Messages>(name: Name): Messages[Name] {
  needSection(name);
  function current(): object {
    const language = currentLanguage();
    const key = `${language.id} ${name}`;
    const words = worded.get(key) ?? wordsFrom(sectionOf(language, name));
    worded.set(key, words);
    return words;
  }
  return new Proxy({} as Messages[Name], {
    get: (_, key) => Reflect.get(current(), key),
    has: (_, key) => key in current(),
    ownKeys: () => Reflect.ownKeys(current()),
    getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(current(), key),
  });
}

/** For `import()` in a browser: a script that is loaded later brings its words. */
export async function withWords<Module>(loading: Promise<Module>): Promise<Module> {
  const loaded = await loading;
  await fetchSections();
  return loaded;
}

function wordsFrom(section: Section): object {
  return Object.fromEntries(
    Object.entries(section).map(([key, part]) => {
      if (typeof part === "string") return [key, withLocalMaths(part)];
      return [key, Array.isArray(part) ? (values: Record<string, Value>) => filled(part, values) : wordsFrom(part)];
    }),
  );
}

/** A string, unless the message has a tag. A tag's value is an element, or a function of what the tag holds. */
function filled(message: CompiledMessage, values: Record<string, Value>): ReactNode {
  const keptAside: ReactNode[] = [];
  const standIn = (part: ReactNode): string => String.fromCharCode(FIRST_STAND_IN + keptAside.push(part) - 1);

  function finished(text: string): ReactNode {
    const parts = withLocalMaths(text)
      .split(STAND_INS)
      .map((part, index) => (index % 2 ? keptAside[part.charCodeAt(0) - FIRST_STAND_IN] : part));
    return parts.every((part) => typeof part === "string") ? parts.join("") : createElement(Fragment, null, ...parts);
  }

  function blank(value: Value): FormatValues<string>[string] {
    if (typeof value === "number") return value;
    if (typeof value === "string") return getSum(value) ?? standIn(isolated(value));
    return (inside) => standIn(typeof value === "function" ? value(finished(inside.join(""))) : value);
  }

  const blanks = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, blank(value)]));
  return finished(String(format(message, currentLanguage().locale, blanks, OPTIONS)));
}
