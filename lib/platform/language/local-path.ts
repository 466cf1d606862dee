import { currentLanguage } from "#reader";
import { pathIn } from "./languages";

/** The address of a page in the reader's language. `Link` does this by itself. */
export function localPath(address: string): string {
  return pathIn(currentLanguage(), address);
}
