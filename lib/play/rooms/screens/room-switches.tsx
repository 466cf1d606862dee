import { Presentation } from "lucide-react";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { ChipLink } from "@/lib/ui/chip";
import { Switch } from "@/lib/ui/switch";
import type { InRoom } from "./in-room";

const WORDS = wordsOf("roomLobby");
const ROOM = wordsOf("roomScreen");

/** What a host can set at any time. */
export function RoomSwitches({ room: { view, me, order } }: { readonly room: InRoom }): ReactNode {
  return (
    <div className="flex flex-col gap-2">
      {!view.inClass && !view.play && (
        <Switch
          label={WORDS.playingToo}
          checked={me.plays}
          onChange={(plays) => order({ type: "place", member: me.id, plays })}
        />
      )}
      <Switch
        label={WORDS.lock}
        note={WORDS.lockNote}
        checked={view.locked}
        onChange={(locked) => order({ type: "lock", locked })}
      />
      <ChipLink href={`/room/${view.code}/screen`} target="_blank" className="self-start">
        <Presentation />
        {ROOM.presenterScreen}
      </ChipLink>
    </div>
  );
}
