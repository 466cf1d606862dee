/** It needs the list of games, so Home loads it only when there is a class game to name. */
import { modeWords } from "@/lib/play/list";

export function titleInClass(mode: string): string {
  const { name, inClass } = modeWords(mode);
  return inClass ?? name;
}
