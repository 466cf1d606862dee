"use client";

import { Bot, Trophy } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { classAddress } from "@/lib/people/classes/pages";
import { Confirm } from "@/lib/people/classes/screens/action-form";
import type { Outcome } from "@/lib/platform/refused";
import { Button, ButtonLink } from "@/lib/ui/button";
import { Chip, ChipButton, ChipLink } from "@/lib/ui/chip";
import { classNames } from "@/lib/ui/class-names";
import { upToAPage } from "@/lib/ui/pager";
import { Panel } from "@/lib/ui/panel";
import { Problem } from "@/lib/ui/problem";
import { AskingChip } from "@/lib/ui/question";
import { useAction } from "@/lib/ui/use-action";
import { useLatest } from "@/lib/ui/use-latest";
import type { TableOrder } from "../inputs";
import type { Overview, Stage, WatchedPlayer, WatchedRoom } from "../protocol";
import { OVERVIEW } from "./words";

const EVERY_MS = 1500;

interface LiveGameProps {
  readonly classId: string;
  readonly first: Overview;
  readonly order: (input: TableOrder) => Promise<Outcome<void>>;
  readonly end: (input: { classId: string }) => Promise<Outcome<void>>;
}

/** Every table on one page. One request brings them all, however many there are. */
export function LiveGame({ classId, first, order, end }: LiveGameProps): ReactNode {
  const { answer, stale } = useLatest<{ overview: Overview | null }>(classAddress(classId, "play/rooms"), EVERY_MS);
  const { title, atTables, rooms, missing } = answer?.overview ?? first;
  const { run, failure } = useAction(order);
  const router = useRouter();
  const endedElsewhere = answer?.overview === null;
  useEffect(() => {
    if (endedElsewhere) router.refresh();
  }, [endedElsewhere, router]);
  const pupils = rooms.flatMap(({ players }) => players).filter(({ computer }) => !computer);

  return (
    <>
      <div className="flex flex-wrap items-center gap-3">
        <div className="me-auto">
          <h2 className="text-3xl">{title}</h2>
          <p className="text-soft">
            {pupils.filter(({ present }) => present).length} of {pupils.length + missing.length} pupils are here
          </p>
        </div>
        {!atTables && (
          <ButtonLink tone="main" size="small" href={`/room/${rooms[0]?.code}/screen`}>
            Presenter screen
          </ButtonLink>
        )}
        {atTables && rooms.some(({ stage }) => stage === "waiting") && (
          <Button tone="main" size="small" onClick={() => run({ classId, order: { type: "start-all" } })}>
            Start all tables
          </Button>
        )}
        <Confirm chip="End the class game" title="End the class game?" action={end} input={{ classId }} submit="End it">
          <p>It closes on every pupil's screen. What they have done so far still counts in their records.</p>
        </Confirm>
      </div>
      <Problem>{stale ? "This page has lost touch with the game. Trying again." : failure?.message}</Problem>
      <div className={atTables ? "grid grid-cols-[repeat(auto-fill,minmax(15rem,1fr))] gap-3" : undefined}>
        {rooms.map((room, index) => (
          <RoomCard
            key={room.code}
            name={atTables ? `Table ${index + 1}` : "The whole class"}
            room={room}
            onOrder={(given) => run({ classId, order: given })}
          />
        ))}
      </div>
      {missing.length > 0 && <p className="wrap-anywhere text-soft">Not joined: {upToAPage(missing).join(", ")}.</p>}
      <p className="text-sm text-soft">{OVERVIEW.onlyTopScores}</p>
    </>
  );
}

const STAGES: Readonly<Record<Stage, string>> = {
  waiting: "Not started",
  playing: "Playing",
  paused: "Paused",
  stuck: "Stuck: player away",
  quiet: "Stuck: no moves",
  finished: "Finished",
};

interface RoomCardProps {
  readonly name: string;
  readonly room: WatchedRoom;
  readonly onOrder: (order: TableOrder["order"]) => void;
}

function RoomCard({ name, room: { code, stage, step, players }, onOrder }: RoomCardProps): ReactNode {
  const needsHelp = stage === "stuck" || stage === "quiet";
  const anyoneHere = players.some(({ present, computer }) => present && !computer);
  return (
    <Panel role="group" aria-label={name} look={needsHelp ? "notice" : "quiet"} className="flex flex-col gap-2">
      <div className="flex flex-wrap items-center justify-between gap-x-2">
        <h3 className="text-xl">{name}</h3>
        <Chip className={classNames(needsHelp && "chosen")}>{STAGES[stage]}</Chip>
      </div>
      <ul className="flex-1 columns-[12rem] gap-x-8">
        {players.map((player) => (
          <PlayerLine key={player.id} player={player} />
        ))}
      </ul>
      {players
        .filter(({ replaceable }) => replaceable)
        .map(({ id, name }) => (
          <ChipButton
            key={id}
            className="wrap-anywhere whitespace-normal!"
            onClick={() => onOrder({ type: "hand-over", code, member: id })}
          >
            {OVERVIEW.handOver(name)}
          </ChipButton>
        ))}
      <div className="flex flex-wrap gap-1.5">
        {step === null ? (
          <ChipButton disabled={!anyoneHere} onClick={() => onOrder({ type: "start", code })}>
            {stage === "finished" ? "Play again" : "Start"}
          </ChipButton>
        ) : (
          <>
            {stage === "paused" ? (
              <ChipButton onClick={() => onOrder({ type: "resume", code })}>{OVERVIEW.resume}</ChipButton>
            ) : (
              <AskingChip
                title={`Move ${name} on?`}
                loss="The turn or card that they are on is skipped."
                yes="Skip it"
                onYes={() => onOrder({ type: "skip", code, step })}
              >
                Move on
              </AskingChip>
            )}
            <AskingChip
              title={`End the game at ${name}?`}
              loss="It ends with no winner, and cannot be carried on."
              yes="End their game"
              onYes={() => onOrder({ type: "end", code })}
            >
              End
            </AskingChip>
          </>
        )}
        <ChipLink href={`/room/${code}`}>Go in</ChipLink>
      </div>
    </Panel>
  );
}

function PlayerLine({ player }: { readonly player: WatchedPlayer }): ReactNode {
  const { name, computer, present, score, toMove, won, handedOver } = player;
  return (
    <li className="flex min-h-7 break-inside-avoid items-center gap-1.5 [&>svg]:size-4 [&>svg]:shrink-0">
      <span className={classNames("truncate", !present && "text-soft", toMove && "font-semibold")}>{name}</span>
      {computer && <Bot role="img" aria-label="computer" />}
      {handedOver && <Bot role="img" aria-label={OVERVIEW.computerHasSeat} />}
      {won && <Trophy role="img" aria-label="won" className="fill-yellow" />}
      {!present && <span className="text-soft text-xs">away</span>}
      {toMove && <span className="whitespace-nowrap text-accent text-xs">to play</span>}
      <span className="ms-auto font-display font-semibold">{score}</span>
    </li>
  );
}
