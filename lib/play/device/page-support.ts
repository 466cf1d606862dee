/** The support that changes a whole page: plainer screens and reading aloud. */

import { withWords } from "@/lib/platform/language/words";
import { playingId } from "./playing";
import { loadSupport } from "./support";
import { NOTE, ON_THE_WALL } from "./support-note";

/** Call it when a player's support may have changed. If they are playing, this page follows at once. */
export async function followSupport(playerId: string): Promise<void> {
  const { plain, readAloud } = await loadSupport(playerId);
  const note = [plain && "plain", readAloud && "read-aloud"].filter(Boolean).join(" ");
  try {
    if (note) localStorage.setItem(NOTE + playerId, note);
    else localStorage.removeItem(NOTE + playerId);
  } catch {
    // Each page then changes just after its first paint.
  }
  if (playerId !== playingId() || ON_THE_WALL.test(location.pathname)) return;
  if (note) document.documentElement.dataset.support = note;
  else delete document.documentElement.dataset.support;
  // Without its script there is still the Read aloud button.
  if (readAloud)
    withWords(import("@/lib/ui/narrator")).then(
      ({ narrate }) => narrate(),
      () => undefined,
    );
}
