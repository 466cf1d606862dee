import type { OpenDatabase } from "./database";
import type { Place } from "./place";

/** Neither migrates it nor backs it up. Only the driver that the place needs is loaded. */
export async function openAsItIs(place: Place): Promise<OpenDatabase> {
  return "url" in place
    ? (await import("./postgres")).openPostgres(place.url, place.directUrl)
    : (await import("./embedded/open")).openEmbedded(place.folder);
}
