import { CloudAlert, CloudOff, KeyRound } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import type { Named } from "@/lib/people/pupils/protocol";
import { withWords, wordsOf } from "@/lib/platform/language/words";
import type { Delivery } from "@/lib/play/device/assignments";
import { useKnown } from "@/lib/play/players/use-known";
import { Panel } from "@/lib/ui/panel";
import { WorkLabel, YELLOW_PIECE } from "./assigned-link";

const WORDS = wordsOf("homeSetWork");

const SignInAgain = lazy(async () => ({
  default: (await withWords(import("@/lib/play/players/pupils/names"))).SignInByPictures,
}));

/** What says why a pupil's work may not have come, and mends it if they can. Null when there is nothing to say. */
export function useUndelivered(delivery: Delivery): ReactNode {
  const player = useKnown()?.player;
  // Where storage fails, the device cannot say who its player is. Only a pupil is ever sent work.
  if (delivery === "unstored") return <Reason icon={<CloudAlert />}>{WORDS.unstored}</Reason>;
  if (player?.kind !== "pupil") return null;
  if (delivery === "unreachable") return <Reason icon={<CloudOff />}>{WORDS.unreachable}</Reason>;
  return delivery === "signed-out" ? <AskForPictures pupil={player} /> : null;
}

function Reason({ icon, children }: { readonly icon: ReactNode; readonly children: string }): ReactNode {
  return (
    <Panel className="flex min-h-14 min-w-0 flex-1 items-center gap-3 text-soft max-md:py-1 max-md:text-sm in-data-assigned:min-h-11 short:py-1 tight:text-xs [&>svg]:shrink-0">
      {icon}
      <p>{children}</p>
    </Panel>
  );
}

function AskForPictures({ pupil }: { readonly pupil: Named }): ReactNode {
  // Null until it is first asked for, which is when its script is loaded.
  const [open, setOpen] = useState<boolean | null>(null);
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)} className={YELLOW_PIECE}>
        <KeyRound className="size-6 shrink-0" />
        <WorkLabel title={WORDS.tapPictures}>{WORDS.whyPictures}</WorkLabel>
      </button>
      {open !== null && (
        <Suspense>
          <SignInAgain pupil={open ? pupil : null} onClose={() => setOpen(false)} />
        </Suspense>
      )}
    </>
  );
}
