/** Reading input from outside by its schema, and saying in our own words what is wrong with it. Browsers may import it. */
import type { z } from "zod";
import { listed } from "./language/lists";
import { wordsOf } from "./language/words";
import { type Outcome, Refused } from "./refused";

const WORDS = wordsOf("badInput");

type Issue = z.core.$ZodIssue;

const MOST_CHOICES_NAMED = 12;
/** A field's name may be the sender's own, and of any length. */
const LONGEST_FIELD = 80;

/** By zod's name for each. */
const KINDS: Readonly<Record<string, keyof typeof WORDS.kinds>> = {
  string: "text",
  number: "number",
  int: "wholeNumber",
  boolean: "boolean",
  array: "list",
  tuple: "list",
  object: "object",
  record: "object",
};

/** Only a message that a schema gives for itself outranks the empty one, so zod's own wording never appears. */
const UNWORDED = { error: () => "", reportInput: true };

/** For an action, whose screen shows the message beside the field: a schema's own sentence stands alone. */
export function readInput<Value>(schema: z.ZodType<Value>, raw: unknown): Outcome<Value> {
  const { success, data, error } = schema.safeParse(raw, UNWORDED);
  if (success) return { ok: true, value: data };
  const issue = firstOf(error.issues);
  const message = issue.message || sentenceFor(issue, WORDS.whole);
  return { ok: false, code: "bad-input", message, field: issue.path.join(".") };
}

/** Throws a refusal that names the field, or the `whole` (such as "The body") if that is at fault. */
export function requireInput<Value>(schema: z.ZodType<Value>, raw: unknown, whole: string, code = "bad-input"): Value {
  const { success, data, error } = schema.safeParse(raw, UNWORDED);
  if (success) return data;
  const issue = firstOf(error.issues);
  throw new Refused(code, sentenceFor(issue, whole), issue.path.join("."));
}

/** Of a choice between shapes, it follows the one that the input was meant to have, if there is one. */
function firstOf(issues: readonly Issue[]): Issue {
  const issue = issues[0] as Issue;
  const meant = issue.code === "invalid_union" && !issue.message && issue.errors.find((of) => !of.some(isOtherShape));
  if (!meant) return issue;
  const inner = firstOf(meant);
  return { ...inner, path: [...issue.path, ...inner.path] };
}

/** Shapes are told apart by a field called `type`. */
function isOtherShape({ path }: Issue): boolean {
  return path.length === 1 && path[0] === "type";
}

function quoted(name: string): string {
  return WORDS.field({ name: name.slice(0, LONGEST_FIELD) });
}

function sentenceFor(issue: Issue, whole: string): string {
  const subject = issue.path.length > 0 ? quoted(issue.path.join(".")) : whole;
  if (issue.message) return WORDS.wrong({ subject, why: issue.message });
  if (issue.input === undefined) return WORDS.missing({ subject });
  switch (issue.code) {
    case "invalid_type":
      return WORDS.kinds[KINDS[issue.expected] ?? "other"]({ subject });
    case "too_small":
    case "too_big":
      return wrongSize(subject, issue);
    case "invalid_value":
      return notAmong(subject, issue.values);
    case "invalid_union":
      return notAmong(subject, ("options" in issue && issue.options) || []);
    case "invalid_format":
      return WORDS.wrongForm({ subject });
    case "unrecognized_keys":
      return WORDS.extra({ subject, field: quoted(issue.keys[0] ?? "") });
    default:
      return WORDS.notAllowed({ subject });
  }
}

function wrongSize(subject: string, issue: z.core.$ZodIssueTooSmall | z.core.$ZodIssueTooBig): string {
  const [bound, limit] =
    issue.code === "too_small" ? (["least", issue.minimum] as const) : (["most", issue.maximum] as const);
  const blanks = { subject, size: Number(limit) };
  if (issue.origin === "string") return WORDS.characters[issue.exact ? "exactly" : bound](blanks);
  if (issue.origin === "array") return WORDS.items[issue.exact ? "exactly" : bound](blanks);
  return (issue.inclusive === false ? WORDS.openBound : WORDS.closedBound)[bound](blanks);
}

function notAmong(subject: string, choices: readonly unknown[]): string {
  if (choices.length === 0 || choices.length > MOST_CHOICES_NAMED) return WORDS.unknown({ subject });
  return WORDS.oneOf({ subject, choices: listed(choices.map(String), "or") });
}
