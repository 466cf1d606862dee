/** A letter that is not Latin, or a vowel mark or Arabic stop, which Shift gives on an Arabic keyboard's letters. */
const OTHER_SCRIPT = /[^\P{L}\p{Script=Latin}\p{Script=Common}]|\p{M}|\p{Script_Extensions=Arabic}/u;

/** The key, or for one of another script the Latin letter in its place. A Latin layout keeps its own places. */
export function latinKey({ key, code, shiftKey }: Pick<KeyboardEvent, "key" | "code" | "shiftKey">): string {
  const letter = OTHER_SCRIPT.test(key) && /^Key([A-Z])$/.exec(code)?.[1];
  if (!letter) return key;
  return shiftKey ? letter : letter.toLowerCase();
}
