/** What a voice should say for a part of the screen. */

import { plainMaths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("spoken");

/** Voices pass over some signs, and disagree about the rest. A question mark that stands alone is a missing number. */
export function signsInWords(text: string): string {
  const signs: Readonly<Record<string, string>> = WORDS.signs;
  return plainMaths(text)
    .replace(/(^|\s)\?/g, `$1${WORDS.what}`)
    .replace(/[+−×÷=()]/g, (sign) => ` ${signs[sign]} `)
    .replace(/\s+/g, " ")
    .replace(/ ([.,])/g, "$1")
    .trim();
}

/** Each alert, and each part marked `data-read`, on show within `root`: by that attribute's words, or else by its own. */
export function readableIn(root: Element): string[] {
  return [...root.querySelectorAll("[data-read], [role=alert]")]
    .filter((part) => part.getClientRects().length > 0)
    .map((part) => signsInWords(part.getAttribute("data-read") || textOf(part)))
    .filter(Boolean)
    .map((words) => (/[.!?؟]$/.test(words) ? words : `${words}.`));
}

/** A picture, such as a stacked fraction, is read by its label. */
function textOf(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : "";
  // `data-aria-hidden` marks what is only hidden for as long as a dialog covers it.
  if (node.matches("[aria-hidden=true]:not([data-aria-hidden])")) return "";
  return ` ${node.getAttribute("aria-label") ?? [...node.childNodes].map(textOf).join("")} `;
}
