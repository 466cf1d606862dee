import type { ReactNode } from "react";
import { Tile } from "@/lib/ui/tile";

interface TileStepProps {
  /** Numbers and signs with spaces between, such as `10 ÷ 2 = 5`. */
  readonly step: string;
  /** The numbers that are not on the card, but are made in play. */
  readonly made: readonly number[];
}

/** One step of working, laid out in tiles as the board shows them. */
export function TileStep({ step, made }: TileStepProps): ReactNode {
  return (
    <div className="flex items-center gap-1.5 font-display font-semibold text-2xl">
      {step.split(" ").map((part, place) =>
        /\d/.test(part) ? (
          <Tile key={place} tone={made.includes(Number(part)) ? "accent" : "plain"}>
            {part}
          </Tile>
        ) : (
          <span key={place}>{part}</span>
        ),
      )}
    </div>
  );
}
