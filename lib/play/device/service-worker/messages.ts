/** What a page with no game on it says to a new version of the worker that is waiting. */
export const BETWEEN_GAMES = "between-games";

/** Its answer, if no other tab stands in the way. */
export const TAKING_OVER = "taking-over";

/** What a page says if it finds a worker that is not in charge of it. */
export const CLAIM_PAGE = "claim-page";
