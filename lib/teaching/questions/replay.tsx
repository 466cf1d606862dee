import type { ReactNode } from "react";
import { answerOf, type CheckItem, readGiven } from "@/lib/games/check-item";
import { answerTo, isRight, type QuestionsMove, type QuestionsView } from "@/lib/games/questions/rules";
import { printSum } from "@/lib/learning/evidence";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { showAddress } from "@/lib/play/pictures/address";
import { CardDrawing } from "@/lib/play/pictures/card-drawing";
import { BOARD_FRAME, type Narrator, type Picture } from "@/lib/teaching/narrator";
import { Monster } from "@/lib/ui/monster";

const WORDS = wordsOf("questionReplay");

export interface QuestionPicture extends Picture {
  readonly item: CheckItem;
  readonly said: string | null;
}

export const narrator: Narrator<QuestionsMove, QuestionsView, QuestionPicture> = {
  scene: ({ sum, done, total }) =>
    sum && {
      part: `${done}`,
      words: WORDS.asked({ place: done + 1, total, question: printSum(sum) }),
      picture: { game: "questions", item: { kind: "sum", ...sum }, said: null },
    },
  tell(move, { sum, said: earlier, shown }) {
    if (!sum) return [];
    const [asked, said] = [printSum(sum), move.type === "answer" ? move.entered : null];
    const picture = { game: "questions", item: { kind: "sum", ...sum }, said } as const;
    if (said === null) return [{ words: WORDS.showMe({ sum: asked }), mark: "hint", picture }];
    if (!isRight(sum, said)) {
      const words = WORDS.wrong({ sum: asked, said, answer: `${answerTo(sum)}` });
      return [{ words, mark: "slip", picture, explained: showAddress(sum, said) }];
    }
    const words = shown || earlier.length > 0 ? WORDS.rightWithHelp : WORDS.right;
    return [{ words: words({ sum: asked, said }), mark: "right", picture }];
  },
  ending: () => WORDS.ended,
};

export function Board({ picture: { item, said } }: { readonly picture: QuestionPicture }): ReactNode {
  const mood = said === null ? "idle" : readGiven(item, said) === answerOf(item) ? "happy" : "shrug";
  return (
    <div className={`${BOARD_FRAME} justify-center`}>
      <Monster mood={mood} label={null} className={item.kind === "match" ? "w-1/4" : "w-2/5"} />
      {item.kind === "match" ? (
        <>
          <div className="piece w-1/4 rounded-[16%] bg-piece">
            <CardDrawing card={item.card} />
          </div>
          <div dir="ltr" className="mt-[3cqw] grid w-full grid-cols-5 gap-[2cqw]">
            {item.choices.map((card) => (
              <div key={card} className={`piece rounded-[16%] ${card === said ? "sunk bg-yellow" : "bg-piece"}`}>
                <CardDrawing card={card} />
              </div>
            ))}
          </div>
        </>
      ) : (
        <p dir="ltr" className="wrap-anywhere text-center font-display font-semibold text-[11cqw]">
          {maths(item.kind === "sum" ? printSum(item) : item.text)} ={" "}
          <span className="text-accent">{maths(said ?? "?")}</span>
        </p>
      )}
    </div>
  );
}
