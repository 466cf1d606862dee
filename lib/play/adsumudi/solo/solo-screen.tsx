"use client";

import { SlidersHorizontal, Trophy } from "lucide-react";
import { type ReactNode, useState, useSyncExternalStore } from "react";
import { levelToOffer } from "@/lib/games/adsumudi/solo/progress";
import { solo } from "@/lib/games/adsumudi/solo/rules";
import { separator } from "@/lib/platform/language/lists";
import { withWords, wordsOf } from "@/lib/platform/language/words";
import { Dealing } from "@/lib/play/boards/dealing";
import { AfterFirstTurn } from "@/lib/play/boards/first-turn/after-first-turn";
import { NotSaved } from "@/lib/play/boards/not-saved";
import { LEVEL_NAMES } from "@/lib/play/boards/table/names";
import { useOpened } from "@/lib/play/device/use-opened";
import { ChipButton, ChipLink } from "@/lib/ui/chip";
import { Dialog } from "@/lib/ui/dialog";
import { GameScreen } from "@/lib/ui/game-screen";
import { Panel } from "@/lib/ui/panel";
import { useLoaded } from "@/lib/ui/use-loaded";
import { makeCardWords } from "../card-picture";
import { AdsumudiFirstTurn } from "../first-turn";
import { levelCount } from "../level-words";
import { WorkBoard } from "../work/work-board";
import type { Brought } from "./brought-card";
import { operatorsOf } from "./card-series";
import type { SoloSettings } from "./endless";
import { Endless, type PlayedCard } from "./endless";
import { Onward, SolvedWords } from "./solved";

const WORDS = wordsOf("adsumudiSolo");
const BOARD_WORDS = wordsOf("adsumudiBoard");
const CARD_WORDS = wordsOf("adsumudiCard");

interface Opened {
  readonly endless: Endless;
  /** Shown until the player moves on from the first card. */
  readonly notice: string | null;
  readonly firstCard: string | undefined;
}

const loadOptions = (): Promise<typeof import("./options")> => withWords(import("./options"));
const loadMonsters = (): Promise<typeof import("./card-monsters")> => withWords(import("./card-monsters"));

async function readAddress(): Promise<Brought> {
  if (!location.search) return { setup: null, notice: null };
  return (await withWords(import("./brought-card"))).broughtCard(new URLSearchParams(location.search));
}

async function open(): Promise<Opened> {
  const brought = await readAddress();
  const endless = await Endless.open(brought);
  // The card is in the record now. Left in the address, it would start again at each reload.
  history.replaceState(history.state, "", location.pathname);
  return { endless, notice: brought.notice, firstCard: endless.game.snapshot().played?.record.id };
}

function DealingCard(): ReactNode {
  return <Dealing game="adsumudi" title={CARD_WORDS.game} />;
}

export function SoloScreen(): ReactNode {
  return (
    <AfterFirstTurn game={solo.id} FirstTurn={AdsumudiFirstTurn} meanwhile={<DealingCard />}>
      <Opening />
    </AfterFirstTurn>
  );
}

function Opening(): ReactNode {
  const opened = useOpened(open);
  return opened ? <Playing {...opened} /> : <DealingCard />;
}

function Playing({ endless, notice, firstCard }: Opened): ReactNode {
  const { game } = endless;
  const { played, saved } = useSyncExternalStore(game.subscribe, game.snapshot);
  const [draft, setDraft] = useState<SoloSettings | null>(null);
  const options = useLoaded(loadOptions, draft !== null);
  const monsters = useLoaded(loadMonsters, Boolean(played?.state.outcome || played?.state.work.merges.length));
  if (!played) return null;

  const { record, state } = played;
  const cards = endless.cards();
  const offer = levelToOffer(cards.map((card) => card.state));

  function closeOptions(): void {
    if (draft) void endless.change(draft);
    setDraft(null);
  }

  return (
    <GameScreen
      game="adsumudi"
      title={CARD_WORDS.game}
      className="flex flex-col gap-2"
      chips={
        <>
          <ChipButton aria-haspopup="dialog" onClick={() => setDraft(endless.settingsInPlay())}>
            <SlidersHorizontal role="img" aria-label={WORDS.optionsChip} />
            <span className="max-[25rem]:[[data-read-aloud]+*>&]:sr-only">
              {LEVEL_NAMES[state.setup.level]}
              <span className="max-[28rem]:hidden">
                {separator()}
                {levelCount(state.setup.level)}
              </span>
            </span>
          </ChipButton>
          <ChipLink href="/adsumudi/history">
            <Trophy />{" "}
            {WORDS.solvedToday({
              count: solvedToday(cards),
              label: (words) => <span className="max-sm:sr-only">{words}</span>,
            })}
          </ChipLink>
        </>
      }
    >
      {!saved && <NotSaved />}
      {monsters && <monsters.CardMonsters state={state} />}
      {notice && record.id === firstCard && (
        <Panel role="alert" look="notice" className="shrink-0 py-1.5! text-sm">
          {notice}
        </Panel>
      )}
      <p aria-live="polite" className="sr-only">
        {makeCardWords(state.setup.card)}
      </p>
      <div className="min-h-0 flex-1">
        <WorkBoard
          key={record.id}
          work={state.work}
          stars={state.setup.stars}
          lead={state.setup.led && state.setup.practises}
          operators={operatorsOf(state.setup)}
          ownArithmetic={endless.settings.ownArithmetic}
          onMove={(move) => endless.send(move)}
          onHint={() => void endless.hint()}
          secondTries={endless.secondTries(true)}
          action={<ChipButton onClick={() => void endless.skip()}>{BOARD_WORDS.skip}</ChipButton>}
          ending={
            state.outcome
              ? {
                  words: <SolvedWords state={state} offer={offer} />,
                  actions: (
                    <Onward
                      offer={offer}
                      onNext={() => void endless.next()}
                      onAccept={(level) => void endless.change({ ...endless.settings, level })}
                    />
                  ),
                }
              : undefined
          }
        />
      </div>
      <Dialog open={draft !== null && options !== null} onClose={closeOptions} title={WORDS.options}>
        {draft && options && <options.Options settings={draft} onChange={setDraft} onDone={closeOptions} />}
      </Dialog>
    </GameScreen>
  );
}

function solvedToday(cards: readonly PlayedCard[]): number {
  const midnight = new Date().setHours(0, 0, 0, 0);
  return cards.filter(
    ({ record, state }) =>
      state.outcome?.kind === "solved" && record.startedAt + (record.events.at(-1)?.at ?? 0) >= midnight,
  ).length;
}
