import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Player, type Seat, STRENGTHS, type Strength } from "@/lib/games/game";
import { LEVELS } from "@/lib/games/level";
import { nicknameWords } from "@/lib/people/accounts/nickname-words";
import { wordsOf } from "@/lib/platform/language/words";
import { isPerson, playingId } from "@/lib/play/device/playing";
import { checkHere } from "@/lib/play/players/known";
import { PicturesDialog } from "@/lib/play/players/pupils/pictures-dialog";
import { useKnown } from "@/lib/play/players/use-known";
import { ChipButton } from "@/lib/ui/chip";
import { Select } from "@/lib/ui/select";
import type { AnyTableBoard } from "../board";
import { LEVEL_NAMES, seatLetter } from "../names";
import { type Choices, newPlayer } from "./choices";
import { type Sitter, seatable } from "./owners";

const WORDS = wordsOf("tableSetUp");
const COMPUTER_NAMES = wordsOf("computerNames");

/** Eight is as many as can reach one screen, however many a room could hold. */
const MOST_AT_A_DEVICE = 8;

/** Someone that the device knows, the computer, or a guest. */
type Occupant = Sitter | Strength | null;

interface SeatsFormProps extends Choices {
  readonly board: AnyTableBoard;
  readonly onChange: (changed: Partial<Choices>) => void;
}

export function SeatsForm({ board, options, players, owners, ownArithmetic, onChange }: SeatsFormProps): ReactNode {
  const known = useKnown();
  const [asking, setAsking] = useState<{ seat: Seat; pupil: Sitter } | null>(null);
  const { least, most } = board.game.seats(options);
  if (most === 1) return null;

  const people = seatable(known);
  const occupants: { value: Occupant; label: string }[] = [
    ...people.map((person) => ({ value: person, label: nicknameWords(person.name) })),
    { value: null, label: people.length > 0 ? WORDS.guest : WORDS.person },
    ...STRENGTHS.map((strength) => ({ value: strength, label: COMPUTER_NAMES[strength] })),
  ];
  const changed = (seat: Seat, change: Partial<Player>): Player[] =>
    players.map((player, at) => (at === seat ? { ...player, ...change } : player));

  /** Nobody has two seats: someone who moves leaves theirs to a guest. */
  function sit(seat: Seat, occupant: Occupant): void {
    const person = typeof occupant === "object" ? occupant : null;
    const joins = person && person.id !== playingId();
    const level = board.hasLevels && joins && person.settings.level;
    onChange({
      players: changed(seat, { computer: typeof occupant === "number" ? occupant : null, ...(level && { level }) }),
      owners: players.map(
        (_, at) => (at === seat ? person?.id : owners[at] === person?.id ? null : owners[at]) ?? null,
      ),
      ownArithmetic: ownArithmetic || Boolean(joins && person.settings.ownArithmetic),
    });
  }

  function choose(seat: Seat, occupant: Occupant): void {
    const newcomer =
      typeof occupant === "object" && occupant && occupant.id !== playingId() && !owners.includes(occupant.id);
    if (newcomer && isPerson(occupant.id)) setAsking({ seat, pupil: occupant });
    else sit(seat, occupant);
  }

  function remove(seat: Seat): void {
    onChange({ players: players.filter((_, at) => at !== seat), owners: owners.filter((_, at) => at !== seat) });
  }

  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1.5 font-medium text-sm text-soft">{WORDS.whoIsPlaying}</legend>
      {players.map((player, seat) => (
        <div key={seat} className="flex items-center gap-1.5">
          <span
            aria-hidden
            className="grid size-8 shrink-0 place-items-center rounded-full bg-accent font-display font-semibold text-on-accent"
          >
            {seatLetter(seat)}
          </span>
          <Select
            label={WORDS.seat({ letter: seatLetter(seat) })}
            options={occupants}
            value={player.computer ?? people.find(({ id }) => id === owners[seat]) ?? null}
            onChange={(occupant) => choose(seat, occupant)}
          />
          {board.hasLevels && (
            <Select
              label={WORDS.levelOfSeat({ letter: seatLetter(seat) })}
              options={LEVELS.map((level) => ({ value: level, label: LEVEL_NAMES[level] }))}
              value={player.level ?? "easy"}
              onChange={(level) => onChange({ players: changed(seat, { level }) })}
            />
          )}
          {players.length > least && (
            <ChipButton aria-label={WORDS.removeSeat({ letter: seatLetter(seat) })} onClick={() => remove(seat)}>
              <X />
            </ChipButton>
          )}
        </div>
      ))}
      {players.length < Math.min(most, MOST_AT_A_DEVICE) && (
        <ChipButton
          data-repeats
          className="self-start"
          onClick={() => onChange({ players: [...players, newPlayer(board)], owners: owners.slice(0, players.length) })}
        >
          <Plus />
          {WORDS.addPlayer}
        </ChipButton>
      )}
      <PicturesDialog
        pupil={asking?.pupil ?? null}
        onClose={() => setAsking(null)}
        onEntered={async (pupilId, pictures) => {
          const failure = await checkHere(pupilId, pictures);
          if (failure || !asking) return failure;
          sit(asking.seat, asking.pupil);
          setAsking(null);
          return null;
        }}
      />
    </fieldset>
  );
}
