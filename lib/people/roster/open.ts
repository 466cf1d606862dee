import { wordsOf } from "@/lib/platform/language/words";
import { decode, encodingOf } from "./decode";
import { requireSize, unreadable } from "./limits";
import type { Sheet } from "./sheet";
import { rowsOfText } from "./text";
import { sheetsOfWorkbook } from "./workbook";

const WORDS = wordsOf("rosterFiles");

export interface Opened {
  readonly sheets: readonly Sheet[];
  /** The encoding that was guessed, for a file that is not Unicode. */
  readonly guessed?: string;
}

type Signs = readonly [RegExp, keyof typeof WORDS.kinds][];

/** Known by how they start, since a file's name often lies. */
const OTHER_FILES: Signs = [
  [/^\xd0\xcf.\xe0\xa1\xb1/, "oldOffice"],
  [/^%PDF/, "pdf"],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|mif|avif)|II\*\0|MM\0\*|BM.{4}\0{4})/s, "picture"],
];
const OTHER_TEXT: Signs = [
  [/^\s*\{\\rtf/, "richText"],
  [/^\s*<(\?xml|!doctype|html|head|meta|table|body|svg)\b/i, "webPage"],
  [/^\s*(\[\s*)?\{\s*"|^\s*\[\s*"/, "json"],
];

function refuseOthers(start: string, kinds: Signs): void {
  const kind = kinds.find(([pattern]) => pattern.test(start))?.[1];
  if (kind) throw unreadable(`${WORDS.kinds[kind]} ${WORDS.saveOrPaste}`);
}

function sheetsOfText(text: string): Sheet[] {
  refuseOthers(text.slice(0, 200), OTHER_TEXT);
  return [{ name: "", rows: rowsOfText(text) }];
}

/** The rows of a file, or of pasted text. `encoding` overrules the guess at a text file's. */
export function open(source: Uint8Array | string, encoding?: string): Opened {
  requireSize(source.length);
  if (typeof source === "string") return { sheets: sheetsOfText(source) };
  if (source[0] === 0x50 && source[1] === 0x4b && (source[2] ?? 9) < 9) return { sheets: sheetsOfWorkbook(source) };
  refuseOthers(String.fromCharCode(...source.subarray(0, 16)), OTHER_FILES);
  const taken = encoding ?? encodingOf(source);
  const text = decode(source, taken);
  const start = text.slice(0, 4096);
  if ((start.match(/(?=\p{ASCII})(?!\s)\p{Cc}/gu)?.length ?? 0) > 2 + start.length / 50) {
    throw unreadable(WORDS.notText);
  }
  return { sheets: sheetsOfText(text), guessed: encoding || taken.startsWith("utf") ? undefined : taken };
}
