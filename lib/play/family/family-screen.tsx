"use client";

import { Link2, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { nicknameWords } from "@/lib/people/accounts/nickname-words";
import { wordsOf } from "@/lib/platform/language/words";
import { depart } from "@/lib/play/device/arrive";
import type { FamilyPlayer } from "@/lib/play/device/family";
import { GUEST, playingId } from "@/lib/play/device/playing";
import { useOpened } from "@/lib/play/device/use-opened";
import { PROFILES_CHANGED } from "@/lib/play/players/refresh";
import { type Known, useKnown } from "@/lib/play/players/use-known";
import { SupportForm } from "@/lib/play/support/support-form";
import { ChipButton, ChipLink } from "@/lib/ui/chip";
import { Choice } from "@/lib/ui/choice";
import { PageShell } from "@/lib/ui/page-shell";
import { Panel } from "@/lib/ui/panel";
import { Problem } from "@/lib/ui/problem";
import { AskingChip } from "@/lib/ui/question";
import { ChildReport } from "./child-report";
import { ClaimDialog } from "./claims";
import { OpenButton, SaveButton } from "./file-buttons";
import { guestHasPlayed, removePlayer } from "./players";
import { useStorageWork } from "./use-storage-work";

const WORDS = wordsOf("familyPage");
const CLAIM_WORDS = wordsOf("familyClaims");

const THE_GUEST: FamilyPlayer = {
  id: GUEST,
  get name() {
    return WORDS.guest;
  },
};

const loadGuest = async () => ({ hasPlayed: await guestHasPlayed().catch(() => false) });

/** The grown-ups' page. Anyone at the device can open it, so it shows only players who have no account. */
export function FamilyScreen(): ReactNode {
  const [known, guest] = [useKnown(), useOpened(loadGuest)];
  return (
    <PageShell title={WORDS.title} className="flex flex-col gap-5">
      {known && guest && <Children known={known} withGuest={guest.hasPlayed || playingId() === GUEST} />}
    </PageShell>
  );
}

function Children({ known, withGuest }: { readonly known: Known; readonly withGuest: boolean }): ReactNode {
  const children = withGuest ? [...known.family, THE_GUEST] : known.family;
  const [chosenId, setChosenId] = useState(playingId() || null);
  // Counted so that the report and the switches are read again, once a file has added to a child.
  const [filesOpened, setFilesOpened] = useState(0);
  const child = children.find(({ id }) => id === chosenId) ?? children[0] ?? THE_GUEST;
  const key = `${child.id} ${filesOpened}`;

  function show(playerId: string): void {
    dispatchEvent(new Event(PROFILES_CHANGED));
    setChosenId(playerId);
    setFilesOpened(filesOpened + 1);
  }

  return (
    <>
      {children.length > 1 && (
        <Choice
          legend={WORDS.child}
          options={children.map(({ id, name }) => ({ value: id, label: nicknameWords(name) }))}
          value={child.id}
          onChange={setChosenId}
        />
      )}
      <h2 className={children.length > 1 ? "sr-only" : "text-3xl"}>{nicknameWords(child.name)}</h2>
      {child === THE_GUEST && (
        <p className="-mt-3 flex flex-wrap items-center gap-x-4 gap-y-1 text-soft">
          {WORDS.guestNote}
          <ChipLink href="/who">
            <Plus />
            {WORDS.giveOwn}
          </ChipLink>
        </p>
      )}
      {(known.player || known.pupils.length > 0) && <p className="text-soft">{WORDS.school}</p>}
      <ChildReport key={key} playerId={child.id} />
      <div className="grid items-start gap-3 *:flex *:flex-col *:gap-3 md:grid-cols-2">
        <Panel>
          <div>
            <h3 className="text-xl">{WORDS.support}</h3>
            <p className="text-sm text-soft">{WORDS.supportNote}</p>
          </div>
          <SupportForm key={key} playerId={child.id} />
        </Panel>
        <Panel>
          <div>
            <h3 className="text-xl">{WORDS.keeping}</h3>
            <p className="text-sm text-soft">{WORDS.onlyHere}</p>
          </div>
          <div className="flex flex-wrap gap-x-3 gap-y-4 pb-1">
            {child !== THE_GUEST && <SaveButton player={child} />}
            <OpenButton onOpened={show} />
          </div>
          {child !== THE_GUEST && <Leaving key={child.id} player={child} known={known} />}
        </Panel>
      </div>
    </>
  );
}

/** The two ways for a player to leave the family's list. Each asks first. */
function Leaving({ player, known }: { readonly player: FamilyPlayer; readonly known: Known }): ReactNode {
  const [claiming, setClaiming] = useState(false);
  const { run, problem } = useStorageWork();
  const name = nicknameWords(player.name);
  const pupil = known.player?.kind === "pupil" ? known.player.name : null;

  async function remove(): Promise<void> {
    await removePlayer(player.id);
    if (player.id === playingId()) depart();
    location.reload();
  }

  return (
    <div className="flex flex-wrap gap-2">
      {pupil && (
        <ChipButton aria-haspopup="dialog" onClick={() => setClaiming(true)}>
          <Link2 />
          {CLAIM_WORDS.later({ pupil })}
        </ChipButton>
      )}
      {pupil && claiming && (
        <ClaimDialog pupil={pupil} player={player} family={known.family} onClose={() => setClaiming(false)} />
      )}
      <AskingChip
        title={WORDS.removeTitle({ name })}
        loss={WORDS.removeLoss}
        yes={WORDS.removeYes}
        onYes={() => run(remove)}
      >
        {WORDS.remove({ name })}
      </AskingChip>
      <Problem>{problem}</Problem>
    </div>
  );
}
