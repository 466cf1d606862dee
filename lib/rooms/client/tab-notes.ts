/** What a tab remembers of a room over a reload. Where storage is blocked it remembers nothing, and no harm is done. */

export function readNote<Note>(name: string): Note | null {
  try {
    return JSON.parse(sessionStorage.getItem(`reckon:room:${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** Whether it was written. */
export function writeNote(name: string, note: unknown): boolean {
  try {
    sessionStorage.setItem(`reckon:room:${name}`, JSON.stringify(note));
    return true;
  } catch {
    return false;
  }
}
