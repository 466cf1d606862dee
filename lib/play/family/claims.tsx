import { type ReactNode, useState } from "react";
import { nicknameWords } from "@/lib/people/accounts/nickname-words";
import { localPath } from "@/lib/platform/language/local-path";
import { wordsOf } from "@/lib/platform/language/words";
import type { FamilyPlayer } from "@/lib/play/device/family";
import { useWatched } from "@/lib/play/device/outbox/watch";
import { loadSettings, saveSettings } from "@/lib/play/device/storage";
import { OwnMonster } from "@/lib/play/own-monster/own-monster";
import { Button } from "@/lib/ui/button";
import { ChipButton } from "@/lib/ui/chip";
import { Dialog } from "@/lib/ui/dialog";
import { Panel } from "@/lib/ui/panel";
import { Problem } from "@/lib/ui/problem";
import { claimPlayer } from "./claim";
import { useStorageWork } from "./use-storage-work";

const WORDS = wordsOf("familyClaims");

/** Under this setting are the ids of the players that a pupil has said are not theirs. */
const DECLINED = "claim:declined";

const loadDeclined = () => loadSettings<{ ids: readonly string[] }>(DECLINED, { ids: [] });

interface ClaimsProps {
  /** The name of the pupil who is playing. */
  readonly pupil: string;
  readonly family: readonly FamilyPlayer[];
}

/** Each player is offered until the pupil answers. The grown-ups' page offers them always. */
export function Claims({ pupil, family }: ClaimsProps): ReactNode {
  const declined = useWatched(loadDeclined);
  const [asked, setAsked] = useState<FamilyPlayer | null>(null);
  const { run, problem } = useStorageWork();
  const offered = family.filter(({ id }) => declined && !declined.ids.includes(id));
  if (offered.length === 0) return null;
  const title = offered.length === 1 ? WORDS.offerOne : WORDS.offer;

  return (
    <Panel look="notice" role="group" aria-label={title} className="flex flex-wrap items-center gap-x-6 gap-y-2">
      <strong data-read="" className="grow font-display text-xl">
        {title}
      </strong>
      <div className="flex flex-wrap items-center gap-3 pb-1">
        {offered.map((player) => (
          <Button key={player.id} size="small" aria-haspopup="dialog" onClick={() => setAsked(player)}>
            <span className="w-9">
              <OwnMonster playerId={player.id} />
            </span>
            {nicknameWords(player.name)}
          </Button>
        ))}
        <ChipButton onClick={() => run(() => decline(family))}>{WORDS.none}</ChipButton>
      </div>
      <Problem>{problem}</Problem>
      {asked && <ClaimDialog pupil={pupil} player={asked} family={family} onClose={() => setAsked(null)} />}
    </Panel>
  );
}

function decline(players: readonly FamilyPlayer[]): Promise<void> {
  return saveSettings(DECLINED, { ids: players.map(({ id }) => id) });
}

interface ClaimDialogProps {
  readonly pupil: string;
  readonly player: FamilyPlayer;
  /** A pupil who is one of them is not asked about the rest. */
  readonly family: readonly FamilyPlayer[];
  readonly onClose: () => void;
}

export function ClaimDialog({ pupil, player, family, onClose }: ClaimDialogProps): ReactNode {
  const { run, problem } = useStorageWork();
  const name = nicknameWords(player.name);
  async function claim(): Promise<void> {
    await claimPlayer(player.id);
    await decline(family.filter(({ id }) => id !== player.id));
    location.assign(localPath("/"));
  }
  return (
    <Dialog open onClose={onClose} title={WORDS.ask({ name })}>
      <div className="flex items-center gap-4">
        <OwnMonster playerId={player.id} className="w-24 shrink-0" />
        <p data-read="">{WORDS.join({ name, pupil })}</p>
      </div>
      <p data-read="">{WORDS.after({ name })}</p>
      <p className="text-sm text-soft">{WORDS.kept}</p>
      <Problem>{problem}</Problem>
      <div className="flex gap-3 *:flex-auto">
        <Button size="small" data-autofocus onClick={onClose}>
          {WORDS.cancel}
        </Button>
        <Button size="small" tone="main" onClick={() => run(claim)}>
          {WORDS.yes}
        </Button>
      </div>
    </Dialog>
  );
}
