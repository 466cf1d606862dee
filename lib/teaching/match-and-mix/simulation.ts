import { type Card, faceOf, fractionOf, kindOf } from "@/lib/games/fraction-card";
import type { Pack } from "@/lib/games/fraction-packs";
import {
  type Arrangement,
  awardsAt,
  linesAt,
  openPlaces,
  type Place,
  placesFor,
  pointsFor,
} from "@/lib/games/match-and-mix/arrangement";
import { matchAndMix } from "@/lib/games/match-and-mix/rules";
import type { Try } from "@/lib/games/match-and-mix/state";
import { pick, type Random } from "@/lib/games/random";
import { followsPlayer, nextGame } from "@/lib/play/match-and-mix/next-game";
import { type PlayContext, type SimulatedRecord, sitDown } from "@/lib/teaching/simulation/game";
import { errs, type SimulatedPupil } from "@/lib/teaching/simulation/pupil";

/** A kind that is in no pack, and so matches nothing. */
const UNLIKE: Card = "numeral:1/97";

/** Where the card would go if `alike` said which cards are of its kind. */
function placesAsSeen(table: Arrangement, card: Card, alike: (other: Card) => boolean): Place[] {
  const seen = (other: Card): Card => (alike(other) ? card : kindOf(other) === kindOf(card) ? UNLIKE : other);
  return placesFor(
    table.map((laid) => ({ ...laid, card: seen(laid.card) })),
    card,
  );
}

/** Half of the time a pupil goes for the most points. */
function choose(table: Arrangement, places: readonly Place[], random: Random): Try {
  if (places.length === 0) return { type: "under" };
  const points = (place: Place): number => pointsFor(awardsAt(table, place));
  const least = random() < 0.5 ? Math.max(...places.map(points)) : 0;
  const wanted = places.filter((place) => points(place) >= least);
  return { type: "lay", ...pick(random, wanted) };
}

function firstTry(pupil: SimulatedPupil, table: Arrangement, card: Card, random: Random): Try | null {
  const { parts } = fractionOf(card);
  const matching = (alike: (other: Card) => boolean): Try | null => {
    const inRows = placesAsSeen(table, card, alike).filter((place) => linesAt(table, place).row.length > 0);
    return inRows.length > 0 ? choose(table, inRows, random) : null;
  };
  if (errs(pupil, "by-shape", random)) return matching((other) => faceOf(other) === faceOf(card));
  if (errs(pupil, "missed-equivalent", random)) {
    const writtenAlike = (other: Card): boolean => kindOf(other) === kindOf(card) && fractionOf(other).parts === parts;
    return choose(table, placesAsSeen(table, card, writtenAlike), random);
  }
  const { confuses } = pupil;
  if (confuses?.includes(kindOf(card)) && random() < 0.8) {
    return matching((other) => confuses.includes(kindOf(other)));
  }
  if (random() >= pupil.slips) return null;
  // A slip is a miscount of the parts by one, a place taken without looking, or giving up too soon.
  const anywhere: Try = { type: "lay", ...pick(random, openPlaces(table)) };
  const miscount = matching((other) => Math.abs(fractionOf(other).parts - parts) === 1) ?? anywhere;
  return pick<Try>(random, [miscount, miscount, anywhere, anywhere, { type: "under" }]);
}

/** One round against the computer, to its end or for so many of the pupil's turns. */
export function playRound(
  pupil: SimulatedPupil,
  pack: Pack,
  random: Random,
  { turns = Number.POSITIVE_INFINITY, learner = null, now = 0 }: PlayContext,
): { readonly played: SimulatedRecord; readonly turns: number } {
  const [options, players] = [{ pack, rounds: 1 }, [{ computer: null }, { computer: 2 }]] as const;
  const setup = nextGame({ options, players, learner: followsPlayer(options, players) ? learner : null, now }, random);
  const { move, state, played } = sitDown(matchAndMix, setup, random);
  let taken = 0;
  while (taken < turns && state().game.phase !== "over") {
    const view = matchAndMix.view(state(), state().game.turn).game;
    const { table, hand, turn } = view;
    if (turn !== 0 || !hand) {
      const intention = matchAndMix.computer(view, 2, random);
      if (!intention) throw new Error("The computer has no move in its own turn.");
      move(intention.move, turn);
      continue;
    }
    const isFirst = hand.misses.length === 0;
    const tried = isFirst ? firstTry(pupil, table, hand.card, random) : null;
    move(tried ?? choose(table, placesFor(table, hand.card), random));
    if (isFirst) taken++;
  }
  return { played: played(), turns: taken };
}
