import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { buttonClasses } from "@/lib/ui/button";
import { Monster } from "@/lib/ui/monster";
import { type GuideStep, PictureGuide } from "@/lib/ui/picture-guide";
import { CardPicture } from "../card-picture";
import { RULES_CARD } from "../guide/examples";
import { TileStep } from "../guide/tile-step";

const WORDS = wordsOf("adsumudiGuides");
const RACE_WORDS = wordsOf("adsumudiRace");

export function RaceGuide(): ReactNode {
  const steps: readonly GuideStep[] = [
    {
      ...WORDS.race.look,
      picture: <CardPicture bare card={RULES_CARD} className="-m-2 size-40" />,
    },
    {
      ...WORDS.race.call,
      picture: <span className={buttonClasses({ tone: "main" }, undefined)}>{RACE_WORDS.call}</span>,
    },
    {
      ...WORDS.race.show,
      picture: <TileStep step="13 + 2 = [15]" />,
    },
    {
      ...WORDS.race.take,
      picture: <Monster number={15} mood="happy" className="w-32" />,
    },
  ];
  return <PictureGuide steps={steps} />;
}
