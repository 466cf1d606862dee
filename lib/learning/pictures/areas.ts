/** Products and quotients beyond the tables, as the area of a wall that is cut into easy parts. */
import { soItIs } from "./caption";
import type { Area } from "./drawings";
import type { Picture, Step } from "./picture";
import { placesOf, writtenSum } from "./written";

export const partsOf = (number: number): number[] => placesOf(BigInt(number)).map(Number);

/** At least one of the two has more than one place to split. */
export function productArea(left: number, right: number): Picture {
  const [width, height] = [Math.max(left, right), Math.min(left, right)];
  const [widths, heights] = [partsOf(width), partsOf(height)];
  const parts = heights.flatMap((down) => widths.map((across) => [across, down] as const));
  const drawn = (areasShown: number, note?: string): Area => ({
    kind: "area",
    widths,
    heights,
    widthsShown: widths.length,
    areasShown,
    note,
  });
  const [sum, working] = [writtenSum(left, "*", right), parts.map(([across, down]) => across * down).join(" + ")];
  const split = widths.length > 1 ? width : height;
  const areBoth = widths.length > 1 && heights.length > 1;
  return {
    steps: [
      {
        caption: { code: "wall", width, height },
        drawing: { ...drawn(0), widths: [width], heights: [height], widthsShown: 1 },
      },
      {
        caption: areBoth
          ? { code: "splitBoth", width, height }
          : { code: "splitSide", number: split, parts: partsOf(split).join(" + ") },
        drawing: drawn(0),
      },
      ...parts.map(
        ([across, down], at): Step => ({
          caption: { code: "partOfWall", width: across, height: down, area: across * down },
          drawing: drawn(at + 1),
        }),
      ),
      { caption: { code: "addAreas" }, drawing: drawn(parts.length, `${working} = ?`) },
    ],
    end: { caption: soItIs(sum, left * right), drawing: drawn(parts.length, `${working} = ${left * right}`) },
  };
}

/** The `widths`, two or more, add up to the answer. */
export function quotientArea(total: number, height: number, widths: readonly number[]): Picture {
  const drawn = (widthsShown: number, note?: string): Area => ({
    kind: "area",
    widths,
    heights: [height],
    widthsShown,
    areasShown: widths.length,
    note,
  });
  const [answer, working] = [total / height, widths.join(" + ")];
  return {
    steps: [
      { caption: { code: "howWide", total, height }, drawing: { ...drawn(0), widths: [answer], areasShown: 1 } },
      { caption: { code: "splitTotal", total, height }, drawing: drawn(0) },
      ...widths.map(
        (width, at): Step => ({
          caption: { code: "partWidth", area: width * height, height, width },
          drawing: drawn(at + 1),
        }),
      ),
      { caption: { code: "addWidths" }, drawing: drawn(widths.length, `${working} = ?`) },
    ],
    end: {
      caption: soItIs(writtenSum(total, "/", height), answer),
      drawing: drawn(widths.length, `${working} = ${answer}`),
    },
  };
}
