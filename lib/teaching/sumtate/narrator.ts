import type { Seat } from "@/lib/games/game";
import type { Hint, SumtateMove, SumtateView } from "@/lib/games/sumtate/pieces";
import { numbersAt } from "@/lib/games/sumtate/tiles";
import { sum } from "@/lib/math/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { showAddress } from "@/lib/play/pictures/address";
import type { Narrator, Told } from "@/lib/teaching/narrator";
import type { SumtatePicture } from "./picture";

const WORDS = wordsOf("sumtateReplay");

export const sumtateNarrator: Narrator<SumtateMove, SumtateView, SumtatePicture> = {
  scene(view, seat) {
    const picture = pictureOf(view, seat);
    const words = picture.target === null ? WORDS.beforeTurn : WORDS.target({ target: picture.target });
    return { part: "board", words, picture };
  },
  tell(move, before, after, seat) {
    const picture = pictureOf(before, seat);
    const { target, board } = picture;
    switch (move.type) {
      case "take": {
        const added = (squares: readonly number[]): string => numbersAt(board, squares).join(" + ");
        const took: Told<SumtatePicture> = {
          words: (move.changedMind ? WORDS.tookAfterChange : WORDS.took)({
            sum: added(move.squares),
            target: target ?? "",
          }),
          mark: "right",
          picture: { ...picture, lit: move.squares },
        };
        if (!move.overshot || target === null) return [took];
        const numbers = numbersAt(board, move.overshot);
        const words = WORDS.overshot({ sum: added(move.overshot), target, total: sum(numbers) });
        return [
          {
            words,
            mark: "slip",
            explained: showAddress({ kind: "total", numbers, target }),
            picture: { ...picture, lit: move.overshot },
          },
          took,
        ];
      }
      case "switch":
        return [{ words: target === null ? WORDS.switched : WORDS.switchedFrom({ target }), picture }];
      case "undo":
        return [{ words: WORDS.putBack, picture: pictureOf(after, seat) }];
      case "show-sum":
        return [{ words: WORDS.showedSum, mark: "hint", picture }];
      case "hint":
        return [{ words: hintWords(move.hint, before.help.hints.length), mark: "hint", picture }];
    }
  },
};

function hintWords(hint: Hint, earlier: number): string {
  if (hint.kind === "undo") return WORDS.hints.undo({ count: hint.takes });
  const words = earlier === 0 && hint.numbers.length > 1 ? WORDS.hints.oneOf : WORDS.hints.whole;
  return words({ sum: hint.numbers.join(" + ") });
}

function pictureOf({ hands }: SumtateView, seat: Seat): SumtatePicture {
  const hand = hands[seat];
  if (!hand) throw new RangeError(`Seat ${seat} has no board.`);
  return { game: "sumtate", target: hand.target, board: hand.board, score: hand.score, lit: [] };
}
