import { Shuffle } from "lucide-react";
import { type ReactNode, useState } from "react";
import { shuffle } from "@/lib/games/random";
import { ANIMALS, TRAITS } from "@/lib/people/accounts/nickname";
import { NICKNAME_WORDS, nicknameWords } from "@/lib/people/accounts/nickname-words";
import { wordsOf } from "@/lib/platform/language/words";
import { freshRandom } from "@/lib/play/device/chance";
import type { FamilyPlayer } from "@/lib/play/device/family";
import { MonsterChooser } from "@/lib/play/own-monster/chooser";
import { enterAsFamily } from "@/lib/play/players/enter";
import { PROFILES_CHANGED } from "@/lib/play/players/refresh";
import { Button } from "@/lib/ui/button";
import { ChipButton } from "@/lib/ui/chip";
import { Choice } from "@/lib/ui/choice";
import { Dialog } from "@/lib/ui/dialog";
import { Problem } from "@/lib/ui/problem";
import { addPlayer, guestHasPlayed } from "./players";
import { useStorageWork } from "./use-storage-work";

const WORDS = wordsOf("familyPlayers");

type Step = { at: "name" } | { at: "guest"; name: string } | { at: "monster"; player: FamilyPlayer };

interface NewPlayerProps {
  readonly family: readonly FamilyPlayer[];
  readonly onClose: () => void;
}

/** A name, then a monster. The first player to be made is asked in between whether they were the guest. */
export function NewPlayer({ family, onClose }: NewPlayerProps): ReactNode {
  const [step, setStep] = useState<Step>({ at: "name" });
  const { run, problem } = useStorageWork();

  async function make(name: string, wasGuest: boolean): Promise<void> {
    setStep({ at: "monster", player: await addPlayer(name, wasGuest) });
    dispatchEvent(new Event(PROFILES_CHANGED));
  }

  async function named(name: string): Promise<void> {
    if (family.length === 0 && (await guestHasPlayed())) setStep({ at: "guest", name });
    else await make(name, false);
  }

  return (
    <Dialog open onClose={onClose} title={titleOf(step)}>
      {step.at === "name" && <NamePicker family={family} onPicked={(name) => run(() => named(name))} />}
      {step.at === "guest" && (
        <>
          <p data-read="">{WORDS.guestPlayed}</p>
          <div className="flex flex-wrap gap-x-3 gap-y-4 *:flex-auto">
            <Button tone="main" onClick={() => run(() => make(step.name, true))}>
              {WORDS.yes}
            </Button>
            <Button onClick={() => run(() => make(step.name, false))}>{WORDS.no}</Button>
          </div>
        </>
      )}
      {step.at === "monster" && (
        <MonsterChooser playerId={step.player.id} onDone={() => enterAsFamily(step.player.id)} />
      )}
      <Problem>{problem}</Problem>
    </Dialog>
  );
}

function titleOf(step: Step): string {
  if (step.at === "monster") return WORDS.hello({ name: nicknameWords(step.player.name) });
  return step.at === "guest" ? WORDS.wasGuest : WORDS.pickName;
}

const WORDS_SHOWN = 6;

interface NamePickerProps {
  readonly family: readonly FamilyPlayer[];
  readonly onPicked: (name: string) => void;
}

function NamePicker({ family, onPicked }: NamePickerProps): ReactNode {
  const [traits, animals] = [useWords(TRAITS, NICKNAME_WORDS.traits), useWords(ANIMALS, NICKNAME_WORDS.animals)];
  const name = `${traits.value} ${animals.value}`;
  const isTaken = family.some((player) => player.name === name);
  return (
    <>
      <div className="flex flex-col gap-3 [&_fieldset>div]:grid [&_fieldset>div]:grid-cols-3 short:gap-1">
        <Choice legend={WORDS.firstWord} {...traits} />
        <Choice legend={WORDS.secondWord} {...animals} />
      </div>
      <ChipButton
        data-repeats
        className="self-center"
        onClick={() => {
          traits.turn();
          animals.turn();
        }}
      >
        <Shuffle />
        {WORDS.otherWords}
      </ChipButton>
      <Problem>{isTaken && WORDS.taken}</Problem>
      <Button tone="main" className="sticky bottom-3" disabled={isTaken} onClick={() => onPicked(name)}>
        {WORDS.beCalled({ name: nicknameWords(name) })}
      </Button>
    </>
  );
}

interface Words {
  readonly options: readonly { readonly value: string; readonly label: string }[];
  readonly value: string;
  onChange(word: string): void;
  /** Shows the next few, so that every word comes round. One that was tapped stays. */
  turn(): void;
}

function useWords(all: readonly string[], labels: Readonly<Record<string, string>>): Words {
  const [queue, setQueue] = useState(() => shuffle(freshRandom(), all));
  const [tapped, setTapped] = useState<string | null>(null);
  const shown = queue.slice(0, WORDS_SHOWN);
  const passed = shown.filter((word) => word !== tapped);
  return {
    options: shown.map((word) => ({ value: word, label: labels[word] ?? word })),
    value: tapped ?? shown[0] ?? "",
    onChange: setTapped,
    turn: () => setQueue([...queue.filter((word) => !passed.includes(word)), ...passed]),
  };
}
