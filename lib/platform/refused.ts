import { wordsOf } from "./language/words";

const WORDS = wordsOf("refused");

/** What an action gives back. It can be imported in a browser. */
export type Outcome<Value> = { readonly ok: true; readonly value: Value } | Failure;

/** A server action, as a page hands it to a screen. */
export type Action<Input, Value = void> = (input: Input) => Promise<Outcome<Value>>;

export interface Failure {
  readonly ok: false;
  readonly code: string;
  /** A sentence for the person who asked, naming the cause. */
  readonly message: string;
  /** The part of the input that is at fault, if one is. */
  readonly field?: string;
}

/** Thrown where a request cannot be granted. Thrown inside a transaction, it also undoes it. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly field?: string,
  ) {
    super(message);
  }
}

/** There have been too many tries. */
export class Paused extends Refused {
  constructor(
    message: string,
    readonly secondsLeft: number,
  ) {
    super("paused", message);
  }
}

export function signInFirst(): Refused {
  return new Refused("signed-out", WORDS.signInFirst);
}

/** The same for what is someone else's as for what does not exist, so that neither can be told from the other. */
export function notYours(): Refused {
  return new Refused("not-found", WORDS.notYours);
}
