import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { markSheet } from "@/lib/games/adsumudi/minute/sheet";
import { wordsOf } from "@/lib/platform/language/words";
import { PictureGuide } from "@/lib/ui/picture-guide";
import { CardPicture } from "../card-picture";
import { MarkedLine } from "./marked-line";

const WORDS = wordsOf("adsumudiGuides");

const CARD = { numbers: [2, 5, 3, 7, 4], target: 10 };

/** Marked by the game itself, so the guide cannot be wrong. */
function Example({ answers }: { readonly answers: readonly string[] }): ReactNode {
  return markSheet(CARD, answers).map((line) => (
    <span key={line.text} className="flex w-full rounded-xl bg-surface px-3 py-1 text-lg">
      <MarkedLine card={CARD} {...line} />
    </span>
  ));
}

export function Guide(): ReactNode {
  return (
    <PictureGuide
      steps={[
        {
          ...WORDS.minute.find,
          picture: <CardPicture card={CARD} bare className="size-32" />,
        },
        {
          ...WORDS.minute.longer,
          picture: <Example answers={["3 + 7", "2 × 7 − 4"]} />,
        },
        {
          ...WORDS.minute.repeats,
          picture: <Example answers={["2 × 5", "5 × 2"]} />,
        },
        {
          ...WORDS.minute.take,
          picture: <Trophy className="size-20 fill-yellow" strokeWidth={1.5} />,
        },
      ]}
    />
  );
}
