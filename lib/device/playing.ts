/** Who is playing on this device. That is apart from who is signed in: it holds offline, and proves nothing. */

/** The id under which a device keeps the play of anyone who has not said who they are. */
export const GUEST = "";

export const PLAYING_KEY = "reckon:playing";

let playing: string | undefined;

/** A person's id, or `GUEST`. It stays the same for the life of a page, so nothing half done changes hands. */
export function playingId(): string {
  playing ??= storedPlayingId();
  return playing;
}

/** Who the device says is playing now, which another tab may have changed. */
export function storedPlayingId(): string {
  try {
    return localStorage.getItem(PLAYING_KEY) ?? GUEST;
  } catch {
    return GUEST;
  }
}

/** Takes effect from the next page load. */
export function setPlaying(id: string): void {
  localStorage.setItem(PLAYING_KEY, id);
}
