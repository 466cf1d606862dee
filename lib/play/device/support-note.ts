/**
 * IndexedDB answers only after the first paint, so the support that changes a whole page is also noted in
 * `localStorage`, from where it goes to `data-support` on the root. The server imports this, for the script.
 */

import { LANGUAGES } from "@/lib/platform/language/languages";
import { PLAYING_KEY } from "./playing";

/** A note's key is this and the player's id. */
export const NOTE = "reckon:support:";

const ANY_LANGUAGE = `(/(${LANGUAGES.map(({ id }) => id).join("|")}))?`;

/** Pages that a whole class may be looking at. */
export const ON_THE_WALL = new RegExp(`^${ANY_LANGUAGE}/(teach\\b|room/[^/]+/screen)`);

/** To run before the first paint. With no note the root has no attribute, so a browser can skip the styles that ask. */
export const PAGE_SUPPORT_SCRIPT = `try{const note=localStorage.getItem("${NOTE}"+(localStorage.getItem("${PLAYING_KEY}")||""));if(note&&!${ON_THE_WALL}.test(location.pathname))document.documentElement.dataset.support=note}catch{}`;
