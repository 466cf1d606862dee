/** What a page with no game on it says to a new version of the worker that is waiting. */
export const BETWEEN_GAMES = "between-games";
