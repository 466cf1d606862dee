import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Monster } from "@/lib/ui/monster";
import { type GuideStep, PictureGuide } from "@/lib/ui/picture-guide";
import { Tile } from "@/lib/ui/tile";
import { CardPicture } from "../card-picture";
import { RULES_CARD } from "./examples";
import { TileStep } from "./tile-step";

const WORDS = wordsOf("adsumudiRules");

export function Rules(): ReactNode {
  const steps: readonly GuideStep[] = [
    {
      ...WORDS.look,
      picture: <CardPicture bare card={RULES_CARD} className="-m-2 size-48" />,
    },
    {
      ...WORDS.join,
      picture: <TileStep step="10 ÷ 2 = [5]" />,
    },
    {
      ...WORDS.keepGoing,
      picture: (
        <>
          <TileStep step="[5] + 6 = [11]" />
          <TileStep step="[11] + 4 = [15]" />
        </>
      ),
    },
    {
      ...WORDS.feed,
      picture: (
        <div dir="ltr" className="flex items-center gap-1">
          <Tile tone="main">15</Tile>
          <ArrowRight strokeWidth={3} />
          <Monster number={15} mood="hungry" gaze={{ x: -1, y: 0.3 }} className="w-32" />
        </div>
      ),
    },
  ];
  return <PictureGuide steps={steps} />;
}
