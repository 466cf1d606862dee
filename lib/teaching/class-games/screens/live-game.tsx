"use client";

import { Bot, Trophy } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { classAddress } from "@/lib/people/classes/pages";
import { Confirm } from "@/lib/people/classes/screens/action-form";
import { listed } from "@/lib/platform/language/lists";
import { localPath } from "@/lib/platform/language/local-path";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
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
import type { Overview, WatchedPlayer, WatchedRoom } from "../protocol";
import { titleInClass } from "../title";

const WORDS = wordsOf("liveClassGame");

const EVERY_MS = 1500;

interface LiveGameProps {
  readonly classId: string;
  readonly first: Overview;
  readonly order: (input: TableOrder) => Promise<Outcome<void>>;
  readonly end: (input: { classId: string }) => Promise<Outcome<void>>;
}

/** Every table on one page. One request brings them all, however many there are. */
export function LiveGame({ classId, first, order, end }: LiveGameProps): ReactNode {
  const { answer, stale } = useLatest<{ overview: Overview | null }>(
    localPath(classAddress(classId, "play/rooms")),
    EVERY_MS,
  );
  const { mode, atTables, rooms, missing } = answer?.overview ?? first;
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
          <h2 className="text-3xl">{titleInClass(mode)}</h2>
          <p className="text-soft">
            {WORDS.here({ count: pupils.filter(({ present }) => present).length, all: pupils.length + missing.length })}
          </p>
        </div>
        {!atTables && (
          <ButtonLink tone="main" size="small" href={`/room/${rooms[0]?.code}/screen`}>
            {WORDS.presenter}
          </ButtonLink>
        )}
        {atTables && rooms.some(({ stage }) => stage === "waiting") && (
          <Button tone="main" size="small" onClick={() => run({ classId, order: { type: "start-all" } })}>
            {WORDS.startAll}
          </Button>
        )}
        <Confirm {...WORDS.endAll} action={end} input={{ classId }}>
          <p>{WORDS.endingAll}</p>
        </Confirm>
      </div>
      <Problem>{stale ? WORDS.stale : failure?.message}</Problem>
      <div className={atTables ? "grid grid-cols-[repeat(auto-fill,minmax(15rem,1fr))] gap-3" : undefined}>
        {rooms.map((room, index) => (
          <RoomCard
            key={room.code}
            table={atTables ? index + 1 : null}
            room={room}
            onOrder={(given) => run({ classId, order: given })}
          />
        ))}
      </div>
      {missing.length > 0 && (
        <p className="wrap-anywhere text-soft">{WORDS.notJoined({ names: listed(upToAPage(missing), "comma") })}</p>
      )}
      <p className="text-sm text-soft">{WORDS.onlyTopScores}</p>
    </>
  );
}

interface RoomCardProps {
  /** From 1. Null is the whole class. */
  readonly table: number | null;
  readonly room: WatchedRoom;
  readonly onOrder: (order: TableOrder["order"]) => void;
}

function roomWords(table: number | null): typeof WORDS.wholeClass {
  if (table === null) return WORDS.wholeClass;
  const { name, moveOn, end } = WORDS.table;
  return { name: name({ table }), moveOn: moveOn({ table }), end: end({ table }) };
}

function RoomCard({ table, room: { code, stage, step, players }, onOrder }: RoomCardProps): ReactNode {
  const { name, moveOn, end } = roomWords(table);
  const needsHelp = stage === "stuck" || stage === "quiet";
  const anyoneHere = players.some(({ present, computer }) => present && !computer);
  return (
    <Panel role="group" aria-label={name} look={needsHelp ? "notice" : "quiet"} className="flex flex-col gap-2">
      <div className="flex flex-wrap items-center justify-between gap-x-2">
        <h3 className="text-xl">{name}</h3>
        <Chip className={classNames(needsHelp && "chosen")}>{WORDS.stages[stage]}</Chip>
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
            {WORDS.handOver({ name })}
          </ChipButton>
        ))}
      <div className="flex flex-wrap gap-1.5">
        {step === null ? (
          <ChipButton disabled={!anyoneHere} onClick={() => onOrder({ type: "start", code })}>
            {stage === "finished" ? WORDS.playAgain : WORDS.start}
          </ChipButton>
        ) : (
          <>
            {stage === "paused" ? (
              <ChipButton onClick={() => onOrder({ type: "resume", code })}>{WORDS.resume}</ChipButton>
            ) : (
              <AskingChip
                title={moveOn}
                loss={WORDS.moveOn.loss}
                yes={WORDS.moveOn.yes}
                onYes={() => onOrder({ type: "skip", code, step })}
              >
                {WORDS.moveOn.chip}
              </AskingChip>
            )}
            <AskingChip
              title={end}
              loss={WORDS.end.loss}
              yes={WORDS.end.yes}
              onYes={() => onOrder({ type: "end", code })}
            >
              {WORDS.end.chip}
            </AskingChip>
          </>
        )}
        <ChipLink href={`/room/${code}`}>{WORDS.goIn}</ChipLink>
      </div>
    </Panel>
  );
}

function PlayerLine({ player }: { readonly player: WatchedPlayer }): ReactNode {
  const { name, computer, present, score, toMove, won, handedOver } = player;
  return (
    <li className="flex min-h-7 break-inside-avoid items-center gap-1.5 [&>svg]:size-4 [&>svg]:shrink-0">
      <bdi className={classNames("truncate", !present && "text-soft", toMove && "font-semibold")}>{name}</bdi>
      {computer && <Bot role="img" aria-label={WORDS.computer} />}
      {handedOver && <Bot role="img" aria-label={WORDS.computerHasSeat} />}
      {won && <Trophy role="img" aria-label={WORDS.won} className="fill-yellow" />}
      {!present && <span className="text-soft text-xs">{WORDS.away}</span>}
      {toMove && <span className="whitespace-nowrap text-accent text-xs">{WORDS.toPlay}</span>}
      <span className="ms-auto font-display font-semibold">{score !== null && maths(score)}</span>
    </li>
  );
}
