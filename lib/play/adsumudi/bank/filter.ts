import { STARS } from "@/lib/games/adsumudi/card";
import { plainNumbers } from "@/lib/math/digits";
import type { CardFilter } from "./cards";

type Reading =
  | { readonly ok: true; readonly filter: CardFilter }
  | { readonly ok: false; readonly error: { readonly code: string; readonly message: string } };

/** Reads `?stars=&target=&number=`. A blank part, as a form sends it, is no filter. */
export function parseCardFilter(query: URLSearchParams): Reading {
  const given: { stars?: number; target?: number; number?: number } = {};
  for (const name of ["stars", "target", "number"] as const) {
    const text = plainNumbers(query.get(name) ?? "");
    if (!text) continue;
    // Not translated: only the JSON API says it.
    if (!/^\d+$/.test(text)) return refuse(`"${name}" must be a whole number.`);
    given[name] = Number(text);
  }
  const stars = STARS.find((each) => each === given.stars);
  // Not translated: only the JSON API says it.
  if (stars !== given.stars) return refuse('"stars" must be 1, 2 or 3.');
  return { ok: true, filter: { ...given, stars } };
}

function refuse(message: string): Reading {
  return { ok: false, error: { code: "bad-filter", message } };
}
