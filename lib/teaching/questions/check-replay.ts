import { answerOf, readGiven } from "@/lib/games/check-item";
import type { CheckMove, CheckView } from "@/lib/games/questions/check";
import { subjectOfItem } from "@/lib/learning/pictures/subject";
import { wordsOf } from "@/lib/platform/language/words";
import { answerWords, givenWords, itemWords } from "@/lib/play/learning-words/checks";
import { showAddress } from "@/lib/play/pictures/address";
import type { Narrator } from "@/lib/teaching/narrator";
import type { QuestionPicture } from "./replay";

const WORDS = wordsOf("questionReplay");

export const checkNarrator: Narrator<CheckMove, CheckView, QuestionPicture> = {
  scene: ({ item, done, total }) =>
    item && {
      part: `${done}`,
      words: WORDS.asked({ place: done + 1, total, question: itemWords(item) }),
      picture: { game: "questions", item, said: null },
    },
  tell({ given }, { item }) {
    if (!item) return [];
    const picture = { game: "questions", item, said: given } as const;
    if (given === null)
      return [
        { words: WORDS.didNotKnow({ question: itemWords(item), answer: answerWords(item) }), mark: "slip", picture },
      ];
    const said = givenWords(item, given);
    if (readGiven(item, given) === answerOf(item))
      return [{ words: WORDS.rightInCheck({ said }), mark: "right", picture }];
    const subject = subjectOfItem(item, given);
    const explained = subject ? showAddress(subject) : undefined;
    return [{ words: WORDS.wrongInCheck({ said, answer: answerWords(item) }), mark: "slip", picture, explained }];
  },
  ending: () => WORDS.checkEnded,
};
