const KINDS: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "an object",
  record: "an object",
};
const UNITS: Readonly<Record<string, string>> = { string: "character", array: "item" };
const MOST_CHOICES_NAMED = 12;
/** A field's name may be the sender's own, and of any length. */
const LONGEST_FIELD = 80;

const quoted = (name: string): string => `“${name.slice(0, LONGEST_FIELD)}”`;

/** `subject` is a field, or the whole input. */
export const INPUT_WORDS = {
  input: "What was sent",
  field: quoted,
  wrong: (subject: string, why: string): string => `${subject} is wrong. ${why}`,
  missing: (subject: string): string => `${subject} is missing.`,
  kind: (subject: string, kind: string): string => `${subject} must be ${KINDS[kind] ?? "another kind of value"}.`,
  size(subject: string, bound: string, size: number | bigint, kind: string): string {
    const limit = `${bound} ${size.toLocaleString("en")}`;
    const unit = UNITS[kind];
    return unit ? `${subject} must have ${limit} ${unit}${size === 1 ? "" : "s"}.` : `${subject} must be ${limit}.`;
  },
  oneOf(subject: string, choices: readonly unknown[]): string {
    if (choices.length === 0 || choices.length > MOST_CHOICES_NAMED) return `${subject} is not one that Reckon knows.`;
    return `${subject} must be ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(choices.map(String))}.`;
  },
  form: (subject: string): string => `${subject} has the wrong length, or characters that do not belong in it.`,
  extra: (subject: string, name: string): string => `${subject} cannot have ${quoted(name)} in it.`,
  notAllowed: (subject: string): string => `${subject} has a value that is not allowed.`,
};

/** For a page or a download that could not be read, by the refusal's code. */
export const OUTAGE_WORDS = {
  "disk-full": {
    title: "The server’s disk is full",
    message: "This cannot be opened until there is room. Tell whoever looks after Reckon.",
  },
  unavailable: {
    title: "The database is away",
    message: "The server cannot reach it just now. If that lasts, tell whoever looks after Reckon.",
  },
};
