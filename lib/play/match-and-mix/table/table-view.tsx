import { type ReactNode, type RefObject, useState } from "react";
import {
  type Arrangement,
  clashesAt,
  inReadingOrder,
  openPlaces,
  type Place,
} from "@/lib/games/match-and-mix/arrangement";
import type { View } from "@/lib/games/match-and-mix/state";
import { wordsOf } from "@/lib/platform/language/words";
import { classNames } from "@/lib/ui/class-names";
import { CardPiece } from "../cards/card-piece";
import { kindName } from "../cards/words";
import { useCurriculum } from "../use-curriculum";
import { rowAndColumn } from "../words";
import { PanButtons, ZoomButtons } from "./camera-buttons";
import { LaidCard } from "./laid-card";
import { PointLabels, ScoredLines } from "./last-points";
import { Marker } from "./marker";
import { OpenPlaces } from "./open-places";
import { boxOver, PITCH, placeKey } from "./place-box";
import { useCamera } from "./use-camera";

const WORDS = wordsOf("matchAndMixTable");

interface TableViewProps {
  readonly view: View;
  /** The pile that cards fly in from. */
  readonly pile: RefObject<HTMLElement | null>;
  readonly sent: Place | null;
  onLay(place: Place): void;
}

export function TableView({ view, pile, sent, onLay }: TableViewProps): ReactNode {
  const { table, hand, pack, last, since } = view;
  const curriculum = useCurriculum();
  // The whole table comes back into view for each turn, and to show the lit places.
  const control = useCamera(openPlaces(table), `${view.round} ${since} ${table.length} ${Boolean(hand?.lit)}`);
  const { scene, camera, glides, gestures } = control;
  const [openedAt] = useState(since);
  const justLaid = last?.type === "lay" ? table.at(-1) : undefined;
  const isNews = since !== openedAt;

  const missed = hand && hand.misses.length > 1 && !hand.lit ? hand.misses.at(-1) : undefined;
  const named = hand && missed?.type === "lay" ? Object.values(clashesAt(table, hand.card, missed)).flat() : [];
  const [across, down] = [scene.width / 2 - camera.x * camera.size, scene.height / 2 - camera.y * camera.size];

  return (
    <section
      dir="ltr"
      aria-label={WORDS.label}
      className="flex min-h-0 min-w-0 wide:flex-row flex-col overflow-clip rounded-3xl bg-tint [grid-area:table]"
    >
      <div className="flex wide:flex-col items-start justify-between p-2 wide:p-3 wide:pe-0 pb-0 [--lift:0.1875rem]">
        <Marker />
        <ZoomButtons {...control} />
      </div>
      <div className="relative min-h-0 min-w-0 flex-1">
        <div {...gestures} className="absolute inset-0 isolate touch-none select-none overflow-clip">
          <div
            style={{ transform: `translate(${across}px, ${down}px) scale(${camera.size / PITCH})` }}
            className={classNames(
              "absolute size-0 [--lift:5px] [--outline:2.5px]",
              glides && "motion-safe:transition-transform motion-safe:duration-400",
            )}
          >
            {justLaid && <ScoredLines table={table} laid={justLaid} />}
            <ul aria-label={WORDS.cardsLaid}>
              {[...table].sort(inReadingOrder).map((laid) => (
                <li key={laid.card}>
                  <span className="sr-only">{WORDS.at(rowAndColumn(table, laid))}</span>
                  <LaidCard
                    laid={laid}
                    from={isNews && laid === justLaid ? pile : null}
                    caption={named.includes(laid) ? kindName(laid.card, pack, curriculum) : null}
                  />
                </li>
              ))}
            </ul>
            <SweptCards table={table} />
            {hand && <OpenPlaces table={table} hand={hand} sent={sent} control={control} onLay={onLay} />}
            {justLaid && isNews && (
              <PointLabels key={placeKey(justLaid)} laid={justLaid} size={camera.size} middle={camera} />
            )}
          </div>
        </div>
        <PanButtons {...control} />
      </div>
    </section>
  );
}

/** When the table is cleared, the cards that were on it slide off. */
function SweptCards({ table }: { readonly table: Arrangement }): ReactNode {
  const [lastSeen, setLastSeen] = useState(table);
  if (table.length > 0 && table !== lastSeen) setLastSeen(table);
  if (table.length > 0) return null;
  return (
    <div aria-hidden className="pointer-events-none motion-reduce:hidden">
      {lastSeen.map((laid, index) => (
        <CardPiece
          key={laid.card}
          card={laid.card}
          style={{ ...boxOver([laid], 5), animationDelay: `${index * 15}ms` }}
          className="z-10 motion-safe:animate-sweep"
        />
      ))}
    </div>
  );
}
