export function pupilAddress(classId: string, pupilId: string): string {
  return `/teach/${classId}/pupils/${pupilId}`;
}

/** With `at`, the replay opens on the move that was made then. */
export function replayAddress(classId: string, pupilId: string, recordId: string, at?: Date): string {
  return `${pupilAddress(classId, pupilId)}/games/${recordId}${at ? `?at=${at.toISOString()}` : ""}`;
}
