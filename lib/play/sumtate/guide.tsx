import type { ReactElement, ReactNode } from "react";
import { MODES } from "@/lib/games/sumtate/pieces";
import { wordsOf } from "@/lib/platform/language/words";
import { buttonClasses } from "@/lib/ui/button";
import { type GuideStep, PictureGuide } from "@/lib/ui/picture-guide";
import { Tile, TileGap } from "@/lib/ui/tile";
import { MODE_WORDS } from "./words";

const WORDS = wordsOf("sumtateGuide");
const BUTTONS = wordsOf("sumtatePlay");

interface ExampleProps {
  readonly target: number;
  readonly tiles: readonly (number | null)[];
  readonly chosen?: readonly number[];
  readonly children?: ReactNode;
}

function Example({ target, tiles, chosen = [], children }: ExampleProps): ReactNode {
  return (
    <>
      <div className="flex items-center gap-4">
        <Tile tone="accent">{target}</Tile>
        {children}
      </div>
      <div dir="ltr" className="flex gap-1 [--tile:2.25rem]">
        {tiles.map((tile, place) =>
          tile === null ? (
            <TileGap key={place} shape="square" />
          ) : (
            <Tile key={place} shape="square" tone={chosen.includes(tile) ? "main" : "plain"}>
              {tile}
            </Tile>
          ),
        )}
      </div>
    </>
  );
}

function steps(): GuideStep[] {
  return [
    {
      ...WORDS.make,
      picture: <Example target={7} tiles={[2, 9, 5, 6]} chosen={[2, 5]} />,
    },
    {
      ...WORDS.take,
      picture: (
        <Example target={7} tiles={[null, 9, null, 6]}>
          <span className={buttonClasses({ tone: "accent", size: "small" }, undefined)}>{BUTTONS.take}</span>
        </Example>
      ),
    },
    {
      ...WORDS.switch,
      picture: (
        <Example target={4} tiles={[null, 9, null, 6]}>
          <span className={buttonClasses({ tone: "main", size: "small" }, undefined)}>{BUTTONS.switch}</span>
        </Example>
      ),
    },
  ];
}

export function Guide(): ReactNode {
  const b = (heading: ReactNode): ReactElement => <b className="font-semibold text-ink">{heading}</b>;
  return (
    <>
      <PictureGuide steps={steps()} />
      <ul className="flex flex-col gap-1 text-soft">
        {MODES.map((mode) => (
          <li key={mode}>{WORDS.mode({ ...MODE_WORDS[mode], b })}</li>
        ))}
        <li>{WORDS.help({ b })}</li>
        <li>{WORDS.keys({ b })}</li>
      </ul>
    </>
  );
}
