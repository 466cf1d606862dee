import type { ReactNode } from "react";
import { type Card, fractionOf } from "@/lib/games/fraction-card";
import { hundredthsOf } from "@/lib/learning/pictures/fractions";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { describeCard } from "@/lib/play/pictures/card-drawing";
import { BoxesDrawing } from "@/lib/play/pictures/drawings/boxes";
import { CardMarks } from "@/lib/play/pictures/drawings/card-marks";
import { draw } from "@/lib/play/pictures/drawings/draw";
import { APPEARS } from "@/lib/play/pictures/drawings/sheet";
import { Stacked } from "@/lib/play/pictures/drawings/stacked";
import { HundredSquare } from "@/lib/play/pictures/drawings/wholes";
import { DRAWING_WORDS } from "@/lib/play/pictures/drawings/words";
import { Monster } from "@/lib/ui/monster";
import { Tile } from "@/lib/ui/tile";
import type { Figure, Strips, Tiles, Uneven } from "./figures";

const WORDS = wordsOf("lessonSteps");

/** Draws in a size container. */
export function drawFigure(figure: Figure): ReactNode {
  switch (figure.kind) {
    case "boxes":
      return <BoxesDrawing {...figure} />;
    case "strips":
      return <StripsDrawing {...figure} />;
    case "tiles":
      return <TilesDrawing {...figure} />;
    case "fraction-card":
      return (
        <div className="grid size-full place-items-center">
          <div
            key={figure.card}
            className="piece size-[min(88cqmin,24rem)] rounded-[12%] bg-piece motion-safe:animate-pop"
          >
            <Face card={figure.card} />
          </div>
        </div>
      );
    case "hundred-square":
      return (
        <svg
          role="img"
          aria-label={DRAWING_WORDS.hundredSquare({ covered: hundredthsOf(figure.card) })}
          viewBox="-6 -6 152 152"
          className="size-full"
        >
          <HundredSquare card={figure.card} isCut isSecond={false} overlaid={false} />
        </svg>
      );
    default:
      return draw(figure);
  }
}

const isUneven = (card: Card | Uneven): card is Uneven => card.startsWith("uneven:");

/** What is printed on a card. It fills its parent. */
export function Face({ card }: { readonly card: Card | Uneven }): ReactNode {
  const parts = Number(card.split("/")[1]);
  const name = isUneven(card) ? WORDS.uneven({ parts }) : describeCard(card);
  return (
    <svg
      role="img"
      aria-label={name}
      direction="ltr"
      viewBox="-50 -50 100 100"
      textAnchor="middle"
      className="size-full! fill-ink"
    >
      {isUneven(card) ? <UnevenBar parts={parts} /> : <CardMarks card={card} />}
    </svg>
  );
}

/** Each part is wider than the one before. */
function UnevenBar({ parts }: { readonly parts: number }): ReactNode {
  const edge = (cut: number): number => 76 * (cut / parts) ** 1.8 - 38;
  return Array.from({ length: parts }, (_, part) => (
    <rect
      key={part}
      x={edge(part)}
      y={-21}
      width={edge(part + 1) - edge(part)}
      height={42}
      strokeWidth={2.6}
      strokeLinejoin="round"
      className={part === 0 ? "fill-shading stroke-ink" : "fill-none stroke-ink"}
    />
  ));
}

const STRIP = { left: 58, width: 256, height: 56, pitch: 72 };

function StripsDrawing({ strips }: Strips): ReactNode {
  const { width, height, pitch } = STRIP;
  const left = strips.some(({ name }) => name) ? STRIP.left : (320 - width) / 2;
  const each = strips.map(({ cut, name }) => ({ cut, name, ...fractionOf(cut) }));
  return (
    <svg
      role="img"
      aria-label={each.map(({ parts, shaded }) => DRAWING_WORDS.strip({ parts, shaded })).join(" ")}
      direction="ltr"
      viewBox={`0 0 320 ${each.length * pitch}`}
      strokeLinejoin="round"
      className="size-full fill-ink"
    >
      {each.map(({ cut, name, parts, shaded }, row) => (
        <g
          key={`${row} ${cut}`}
          transform={`translate(${left} ${row * pitch + (pitch - height) / 2})`}
          className={APPEARS}
        >
          {Array.from({ length: parts }, (_, part) => (
            <rect
              key={part}
              x={(part * width) / parts}
              width={width / parts}
              height={height}
              strokeWidth={2.5}
              className={part < shaded ? "fill-shading stroke-ink" : "fill-surface stroke-ink"}
            />
          ))}
          {name && (
            <Stacked x={-30} y={height / 2} size={name.includes("/") ? 30 : 24}>
              {name}
            </Stacked>
          )}
        </g>
      ))}
    </svg>
  );
}

function TilesDrawing({ target, numbers, lit }: Tiles): ReactNode {
  return (
    <div
      role="img"
      aria-label={WORDS.tiles({ target, numbers: listed(numbers, "comma") })}
      className="flex size-full flex-col items-center justify-center gap-[4cqmin] [--tile:min(17cqw,24cqh,6rem)]"
    >
      <Monster number={target} mood="hungry" label={null} className="w-[min(55cqw,62cqh)]" />
      <div dir="ltr" className="flex gap-[2cqw]">
        {numbers.map((number) => (
          <Tile key={number} tone={lit.includes(number) ? "main" : "plain"}>
            {number}
          </Tile>
        ))}
      </div>
    </div>
  );
}
