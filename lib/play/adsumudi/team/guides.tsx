import { Lightbulb, Users } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { LEAST_SIZE } from "@/lib/games/adsumudi/card";
import { LEVELS } from "@/lib/games/level";
import { wordsOf } from "@/lib/platform/language/words";
import { Equation } from "@/lib/ui/equation";
import { Monster } from "@/lib/ui/monster";
import { type GuideStep, PictureGuide } from "@/lib/ui/picture-guide";
import { Tile } from "@/lib/ui/tile";
import { CardPicture } from "../card-picture";
import { RULES_ANSWERS, RULES_CARD } from "../guide/examples";
import { TileStep } from "../guide/tile-step";

const WORDS = wordsOf("adsumudiGuides");

const PICTURES: Readonly<Record<keyof typeof WORDS.team, ReactNode>> = {
  together: <CardPicture bare card={RULES_CARD} className="-m-2 size-44" />,
  show: <TileStep step="13 + 2 = [15]" />,
  stuck: (
    <div className="flex items-center gap-3">
      <Monster number={RULES_CARD.target} mood="thinking" className="w-28" />
      <Lightbulb className="size-12 fill-yellow" />
    </div>
  ),
  count: (
    <div className="flex items-center gap-3">
      <Users className="size-12" />
      <Tile tone="main">5</Tile>
    </div>
  ),
  slots: (
    <div className="grid grid-cols-[auto_auto] items-center gap-2 font-display font-semibold [--lift:0.125rem] [--tile:1.75rem]">
      {LEVELS.map((level) => (
        <Fragment key={level}>
          <Tile tone="main">{LEAST_SIZE[level]}</Tile>
          <span>
            <Equation>{RULES_ANSWERS[level]}</Equation>
          </span>
        </Fragment>
      ))}
    </div>
  ),
};

function stepOf(name: keyof typeof PICTURES): GuideStep {
  return { ...WORDS.team[name], picture: PICTURES[name] };
}

export function CollaborativeGuide(): ReactNode {
  return <PictureGuide steps={[stepOf("together"), stepOf("show"), stepOf("stuck"), stepOf("count")]} />;
}

export function AroundTheWorldGuide(): ReactNode {
  return <PictureGuide steps={[stepOf("together"), stepOf("show"), stepOf("slots"), stepOf("stuck")]} />;
}
