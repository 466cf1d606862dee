/** Reading input from outside by its schema, and saying in our own words what is wrong with it. Browsers may import it. */
import type { z } from "zod";
import { type Outcome, Refused } from "./refused";
import { INPUT_WORDS } from "./words";

type Issue = z.core.$ZodIssue;

/** Only a message that a schema gives for itself outranks the empty one, so zod's own wording never appears. */
const UNWORDED = { error: () => "", reportInput: true };

/** For an action, whose screen shows the message beside the field: a schema's own sentence stands alone. */
export function readInput<Value>(schema: z.ZodType<Value>, raw: unknown): Outcome<Value> {
  const { success, data, error } = schema.safeParse(raw, UNWORDED);
  if (success) return { ok: true, value: data };
  const issue = firstOf(error.issues);
  const message = issue.message || sentenceFor(issue, INPUT_WORDS.input);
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

function sentenceFor(issue: Issue, whole: string): string {
  const subject = issue.path.length > 0 ? INPUT_WORDS.field(issue.path.join(".")) : whole;
  if (issue.message) return INPUT_WORDS.wrong(subject, issue.message);
  if (issue.input === undefined) return INPUT_WORDS.missing(subject);
  switch (issue.code) {
    case "invalid_type":
      return INPUT_WORDS.kind(subject, issue.expected);
    case "too_small":
      return INPUT_WORDS.size(subject, boundOf(issue, "at least", "over"), issue.minimum, issue.origin);
    case "too_big":
      return INPUT_WORDS.size(subject, boundOf(issue, "at most", "under"), issue.maximum, issue.origin);
    case "invalid_value":
      return INPUT_WORDS.oneOf(subject, issue.values);
    case "invalid_union":
      return INPUT_WORDS.oneOf(subject, ("options" in issue && issue.options) || []);
    case "invalid_format":
      return INPUT_WORDS.form(subject);
    case "unrecognized_keys":
      return INPUT_WORDS.extra(subject, issue.keys[0] ?? "");
    default:
      return INPUT_WORDS.notAllowed(subject);
  }
}

function boundOf({ exact, inclusive }: { exact?: boolean; inclusive?: boolean }, closed: string, open: string): string {
  if (exact) return "exactly";
  return inclusive === false ? open : closed;
}
