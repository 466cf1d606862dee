/** The games as a player counts them. A record names one of these, or a mode of one, such as `adsumudi-race`. */
export const FAMILIES = ["adsumudi", "sumtate", "match-and-mix"] as const;
export type Family = (typeof FAMILIES)[number];

export function familyOf(game: string): Family {
  const family = FAMILIES.find((name) => game.startsWith(name));
  if (!family) throw new RangeError(`${game} is a mode of no known game.`);
  return family;
}

export function forEachFamily<Value>(make: (family: Family) => Value): Record<Family, Value> {
  return Object.fromEntries(FAMILIES.map((family) => [family, make(family)])) as Record<Family, Value>;
}
