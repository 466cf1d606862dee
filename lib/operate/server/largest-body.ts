/**
 * Of any request. The largest class list that can be imported fits, in any script. It has a file to itself because
 * `next.config.ts` loads it, and knows neither "@/" nor the catalogues.
 */
export const MOST_BODY_BYTES = 4_000_000;
