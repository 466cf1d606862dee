import { Bot, Crown, Eye, Plus, WifiOff, X } from "lucide-react";
import type { ReactNode } from "react";
import { STRENGTHS } from "@/lib/games/game";
import { LEVELS } from "@/lib/games/level";
import { wordsOf } from "@/lib/platform/language/words";
import { LEVEL_NAMES, STRENGTH_NAMES } from "@/lib/play/boards/table/names";
import { SeatMonster } from "@/lib/play/own-monster/seat-monster";
import { ChipButton } from "@/lib/ui/chip";
import { classNames } from "@/lib/ui/class-names";
import { Select } from "@/lib/ui/select";
import { memberName } from "../member-names";
import type { MemberView } from "../protocol";
import type { InRoom } from "./in-room";

const WORDS = wordsOf("roomMembers");
const COMPUTER_NAMES = wordsOf("computerNames");

const WIDE_COLUMNS = "grid-cols-[repeat(auto-fill,minmax(min(20rem,100%),1fr))]";
const NARROW_COLUMNS = "grid-cols-[repeat(auto-fill,minmax(min(15rem,100%),1fr))]";

/** As large as lets every name stay on a projector. */
function sizeFor(names: number): string {
  if (names <= 16) return "roomy:text-[2.1vw]";
  return names <= 36 ? "roomy:text-[1.4vw]" : "roomy:text-[1vw]";
}

/** Who is here, with what the viewer may do about each. */
export function Members({ room }: { readonly room: InRoom }): ReactNode {
  const { view, screen, arranges, order } = room;
  // In a class, everyone knows who the teacher is, and only the teacher need know who is missing.
  const shown = view.members.filter(({ removed, plays, present }) =>
    view.inClass ? plays && (arranges || present) : arranges || !removed,
  );
  const layout = arranges
    ? classNames("grid", room.board?.hasLevels ? WIDE_COLUMNS : NARROW_COLUMNS)
    : classNames("flex flex-wrap", screen && sizeFor(shown.length));
  return (
    <section className="flex flex-col gap-2">
      <h2 className={classNames("text-xl", screen && "roomy:text-5xl")}>
        {WORDS.here({ count: view.members.filter(({ present, plays }) => present && plays).length })}
      </h2>
      <ul aria-label={WORDS.players} className={classNames("gap-1.5", layout)}>
        {shown.map((member) => (
          <MemberRow key={member.id} room={room} member={member} />
        ))}
      </ul>
      {room.addsComputers && (
        <div className="flex flex-wrap items-center gap-1.5">
          {STRENGTHS.map((strength) => (
            <ChipButton
              key={strength}
              aria-label={WORDS.addComputer[strength]}
              onClick={() => order({ type: "add-computer", strength })}
            >
              <Plus />
              <Bot />
              {STRENGTH_NAMES[strength]}
            </ChipButton>
          ))}
        </div>
      )}
    </section>
  );
}

function MemberRow({ room, member }: { readonly room: InRoom; readonly member: MemberView }): ReactNode {
  const { view, board, me, screen, arranges, order } = room;
  const { id, computer, level, host, plays, present, removed } = member;
  const name = memberName(member.name);
  const mine = id === me.id && !screen;
  const levelled = board?.hasLevels && plays && level !== null && !removed;
  return (
    <li
      className={classNames(
        "flex flex-wrap items-center justify-end gap-x-2 rounded-2xl border-2 bg-surface py-0.5 pe-1.5 ps-3",
        !screen && "min-h-12",
        mine ? "border-accent" : "border-line",
      )}
    >
      {plays && <SeatMonster look={member.monster} className="-ms-1.5 w-[2.25em]" />}
      {/* Where a word of the name would not fit beside the controls, the last of them takes a line of its own. */}
      <span className="flex min-w-0 grow basis-[min-content] flex-wrap items-center gap-x-1.5 pe-1.5 font-medium [&>svg]:size-[1em]">
        <bdi className={classNames("wrap-break-word max-w-full", removed && "line-through")}>{name}</bdi>
        {mine && <span className="text-sm text-soft">{WORDS.you}</span>}
        {host && !view.inClass && <Crown role="img" aria-label={WORDS.host} className="fill-yellow" />}
        {computer && <Bot role="img" aria-label={COMPUTER_NAMES[computer]} />}
        {!plays && <Eye role="img" aria-label={WORDS.watching} />}
        {!present && !removed && <WifiOff role="img" aria-label={WORDS.away} />}
      </span>
      {levelled && (mine || arranges) && !view.play ? (
        <span className="flex w-32 shrink-0">
          <Select
            label={mine ? WORDS.yourLevel : WORDS.levelOf({ name })}
            options={LEVELS.map((value) => ({ value, label: LEVEL_NAMES[value] }))}
            value={level}
            onChange={(chosen) => order({ type: "place", member: id, level: chosen })}
          />
        </span>
      ) : (
        levelled && <span className="pe-1.5 text-sm text-soft">{LEVEL_NAMES[level]}</span>
      )}
      {arranges && removed && (
        <ChipButton onClick={() => order({ type: "readmit", member: id })}>{WORDS.readmit}</ChipButton>
      )}
      {arranges && !removed && !host && (
        <ChipButton aria-label={WORDS.remove({ name })} onClick={() => order({ type: "remove", member: id })}>
          <X />
        </ChipButton>
      )}
    </li>
  );
}
