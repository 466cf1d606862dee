import type { ReactNode } from "react";
import { pupilAddress } from "@/lib/people/classes/pages";
import { momentWords } from "@/lib/platform/day-words";
import { modeWords } from "@/lib/play/list";
import type { Mark } from "@/lib/teaching/narrator";
import { amount } from "@/lib/ui/amount";
import { ChipLink } from "@/lib/ui/chip";
import { Empty } from "@/lib/ui/empty";
import type { Replay } from "../replay";
import { Player } from "./player";

export function ReplayScreen({ replay }: { readonly replay: Replay }): ReactNode {
  const { taught, pupil, game, beganAt, steps, first } = replay;
  const count = (wanted: Mark): string => amount(steps?.filter(({ mark }) => mark === wanted).length ?? 0, wanted);
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <div className="min-w-0">
          <h2 className="wrap-anywhere text-2xl">
            {pupil.shortName} playing {modeWords(game).name}
          </h2>
          <p className="text-sm text-soft">
            {momentWords(beganAt, taught.timeZone)}
            {steps && ` · ${count("slip")} · ${count("hint")}`}
          </p>
        </div>
        <ChipLink href={pupilAddress(taught.id, pupil.id)}>Their page</ChipLink>
      </div>
      {steps === null ? (
        <Empty title="This is today’s daily challenge">
          Others have still to play it, so it stays secret. Come back tomorrow to see the moves.
        </Empty>
      ) : steps.length === 0 ? (
        <Empty title="No card was turned over">The game stopped before it began. Choose another on their page.</Empty>
      ) : (
        <Player steps={steps} first={first} />
      )}
    </>
  );
}
