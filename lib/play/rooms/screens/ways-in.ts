/** Getting into a room: by what was typed or pasted, and after a refusal. */
import { withNext } from "@/lib/people/accounts/next-path";
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("waysIntoRoom");
const LONGEST_CODE = 20;

/** The code in a room's link, even amid a message. Anything else is taken to be a code. */
export function roomCodeIn(text: string): string {
  return (/\/room\/([a-z\d]+)/i.exec(text)?.[1] ?? text.trimStart()).slice(0, LONGEST_CODE);
}

export interface WayIn {
  readonly href: string;
  readonly label: string;
}

/** Where someone who was refused can put it right, if anywhere. Signing in leads back to `path`, the room's own. */
export function wayIn(refusal: string, path: string): WayIn | null {
  const signIn = withNext(path.endsWith("/screen") ? "/sign-in/adult" : "/sign-in", path);
  if (refusal === "signed-out") return { href: signIn, label: WORDS.signIn };
  if (refusal === "other-class") return { href: signIn, label: WORDS.changePlayer };
  return refusal === "other-table" ? { href: "/", label: WORDS.goHome } : null;
}
