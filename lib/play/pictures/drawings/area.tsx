import type { ReactNode } from "react";
import type { Area } from "@/lib/learning/pictures/drawings";
import { classNames } from "@/lib/ui/class-names";
import { APPEARS, Label, Sheet, spread, TONES, Unknown } from "./sheet";
import { DRAWING_WORDS as WORDS } from "./words";

const [LEFT, TOP, WIDTH, HEIGHT] = [40, 36, 270, 140];

export function AreaDrawing({ widths, heights, widthsShown, areasShown, note }: Area): ReactNode {
  const [columns, rows] = [spread(widths, LEFT, WIDTH), spread(heights, TOP, HEIGHT)];
  const parts = rows.flatMap((row, down) => columns.map((column, across) => ({ row, column, down, across })));
  const description = parts.map(({ row, column, across }, at) => {
    const sizes = { width: column.length, height: row.length, area: column.length * row.length };
    if (across >= widthsShown) return WORDS.partWithoutWidth(sizes);
    return at < areasShown ? WORDS.partOfArea(sizes) : WORDS.part(sizes);
  });
  return (
    <Sheet width={LEFT + WIDTH + 10} height={TOP + HEIGHT + 4} description={description.join(" ")} note={note}>
      {parts.map(({ row, column, down, across }, at) => {
        const tone = (down + across) % 2 === 0 ? "first" : "second";
        return (
          <g key={`${parts.length} ${at}`} className={APPEARS}>
            <rect
              x={column.at}
              y={row.at}
              width={column.size}
              height={row.size}
              strokeWidth={2.5}
              className={classNames("stroke-ink", at < areasShown || parts.length === 1 ? TONES[tone] : "fill-surface")}
            />
            {at < areasShown && (
              <Label
                x={column.at + column.size / 2}
                y={row.at + row.size / 2}
                size={24}
                className={tone === "first" ? "fill-ink" : "fill-on-yellow"}
              >
                {column.length * row.length}
              </Label>
            )}
          </g>
        );
      })}
      {columns.map(({ length, at, size }, across) =>
        across < widthsShown ? (
          <Label key={at} x={at + size / 2} y={TOP - 18} size={22}>
            {length}
          </Label>
        ) : (
          <Unknown key={at} x={at + size / 2} y={TOP - 20} />
        ),
      )}
      {rows.map(({ length, at, size }) => (
        <Label key={at} x={LEFT - 20} y={at + size / 2} size={22}>
          {length}
        </Label>
      ))}
    </Sheet>
  );
}
