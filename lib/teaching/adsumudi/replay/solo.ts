/** Telling a solo card, with its second tries. Rules 1 has none, so this tells its records too. */

import { lastSum, MISSES_FOR_ANSWER, type Retry, retryOf } from "@/lib/games/adsumudi/solo/retry";
import type { SoloMove, SoloState } from "@/lib/games/adsumudi/solo/rules";
import { wordsOf } from "@/lib/platform/language/words";
import { showAddress } from "@/lib/play/pictures/address";
import { type Narrator, signed, sumWords, type Told } from "@/lib/teaching/narrator";
import type { AdsumudiPicture } from "./picture";
import { dealWords, tellWork, workPicture } from "./work";

const WORDS = wordsOf("cardReplay");

export const soloNarrator: Narrator<SoloMove, SoloState, AdsumudiPicture> = {
  scene: ({ work }) => ({ part: "card", words: dealWords(work.card, work.level), picture: workPicture(work) }),
  tell(move, before, after) {
    const picture = workPicture(after.work);
    if (move.type === "look-up") return [{ words: WORDS.lookedUp, mark: "hint", picture }];
    if (move.type === "skip") return [{ words: WORDS.skipped, picture }];
    if (move.type === "show-me") return after.retry ? [{ ...tellAsking(after.retry), picture }] : [];
    if (move.type !== "rework" && move.type !== "merge") return tellWork(before.work, [move]).told;

    if (after.retry) return [{ ...tellMiss(after.retry), picture }];
    const sum = move.type === "merge" ? lastSum(after.work) : before.retry?.sum;
    const retry = sum && retryOf(before.retried, sum);
    if (retry && move.entered !== undefined && (retry.asked || retry.said.length > 0)) {
      const lit = move.type === "merge" ? move.left : null;
      return [{ words: hitWords({ ...retry, sum }, move.entered), picture: { ...picture, lit } }];
    }
    return move.type === "merge" ? tellWork(before.work, [move]).told : [];
  },
  ending: (won) => (won ? WORDS.solved : WORDS.notSolved),
};

function tellAsking({ sum, said }: Retry): Omit<Told, "picture"> {
  const explained = showAddress(sum, said.at(-1));
  if (said.length > 0) return { words: WORDS.askedAfter({ sum: sumWords(sum) }), explained };
  return { words: WORDS.askedFirst({ sum: sumWords(sum) }), mark: "hint", explained };
}

function tellMiss({ sum, said }: Retry): Omit<Told, "picture"> {
  const [words, last = ""] = [said.length < MISSES_FOR_ANSWER ? WORDS.missed : WORDS.missedAgain, said.at(-1)];
  return { words: words({ sum: sumWords(sum), said: signed(last) }), mark: "slip", explained: showAddress(sum, last) };
}

function hitWords({ sum, said }: Retry, entered: string): string {
  const afterMisses = said.length < MISSES_FOR_ANSWER ? WORDS.mended : WORDS.copied;
  return (said.length === 0 ? WORDS.withPicture : afterMisses)({ sum: sumWords(sum), said: signed(entered) });
}
