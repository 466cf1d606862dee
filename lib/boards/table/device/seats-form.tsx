import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { LEVELS } from "@/lib/games/adsumudi/card";
import { type Player, STRENGTHS } from "@/lib/games/game";
import { ChipButton } from "@/lib/ui/chip";
import { Select } from "@/lib/ui/select";
import { LEVEL_NAMES } from "../../adsumudi/level-words";
import type { AnyTableBoard } from "../board";
import { STRENGTH_NAMES, seatLetter } from "../names";
import { newPlayer } from "./choices";

/** Eight is as many as can reach one screen, however many a room could hold. */
const MOST_AT_A_DEVICE = 8;

const WHO = [
  { value: null, label: "Person" },
  ...STRENGTHS.map((strength) => ({ value: strength, label: `${STRENGTH_NAMES[strength]} computer` })),
];

interface SeatsFormProps {
  readonly board: AnyTableBoard;
  readonly options: unknown;
  readonly players: readonly Player[];
  readonly onChange: (players: readonly Player[]) => void;
}

export function SeatsForm({ board, options, players, onChange }: SeatsFormProps): ReactNode {
  const { least, most } = board.game.seats(options);
  if (most === 1) return null;
  const change = (seat: number, changed: Partial<Player>): void =>
    onChange(players.map((player, at) => (at === seat ? { ...player, ...changed } : player)));

  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1.5 font-medium text-sm text-soft">Who is playing?</legend>
      {players.map((player, seat) => (
        <div key={seat} className="flex items-center gap-1.5">
          <span
            aria-hidden
            className="grid size-8 shrink-0 place-items-center rounded-full bg-accent font-display font-semibold text-on-accent"
          >
            {seatLetter(seat)}
          </span>
          <Select
            label={`Seat ${seatLetter(seat)}`}
            options={WHO}
            value={player.computer}
            onChange={(computer) => change(seat, { computer })}
          />
          {board.hasLevels && (
            <Select
              label={`Level of seat ${seatLetter(seat)}`}
              options={LEVELS.map((level) => ({ value: level, label: LEVEL_NAMES[level] }))}
              value={player.level ?? "easy"}
              onChange={(level) => change(seat, { level })}
            />
          )}
          {players.length > least && (
            <ChipButton
              aria-label={`Remove seat ${seatLetter(seat)}`}
              onClick={() => onChange(players.filter((_, at) => at !== seat))}
            >
              <X />
            </ChipButton>
          )}
        </div>
      ))}
      {players.length < Math.min(most, MOST_AT_A_DEVICE) && (
        <ChipButton className="self-start" onClick={() => onChange([...players, newPlayer(board)])}>
          <Plus />
          Add a player
        </ChipButton>
      )}
    </fieldset>
  );
}
