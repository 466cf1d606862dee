import { Check } from "lucide-react";
import { type ReactNode, useRef } from "react";
import {
  type Arrangement,
  FIRST_PLACE,
  openPlaces,
  type Place,
  samePlace,
} from "@/lib/games/match-and-mix/arrangement";
import type { Hand } from "@/lib/games/match-and-mix/state";
import { wordsOf } from "@/lib/platform/language/words";
import { CardDrawing } from "@/lib/play/pictures/card-drawing";
import { classNames } from "@/lib/ui/class-names";
import { useKeys } from "@/lib/ui/use-keys";
import { describePlace } from "../words";
import { nextPlace, showing } from "./camera";
import { DIRECTIONS } from "./camera-buttons";
import { boxOver, placeKey } from "./place-box";
import type { CameraControl } from "./use-camera";

const WORDS = wordsOf("matchAndMixTable");

/** Pixels. A tap on a smaller place might have been meant for its neighbour, so it zooms in and marks it. */
const SMALLEST_TARGET = 44;

interface OpenPlacesProps {
  readonly table: Arrangement;
  readonly hand: Hand;
  /** Where the card has been sent, while the answer is on its way. */
  readonly sent: Place | null;
  readonly control: CameraControl;
  onLay(place: Place): void;
}

/** Every place beside a card looks alike, legal or not, until the tries have run out. */
export function OpenPlaces({ table, hand, sent, control, onLay }: OpenPlacesProps): ReactNode {
  const { scene, camera, move, closeIn, tapped } = control;
  const buttons = useRef(new Map<string, HTMLButtonElement | null>());
  // A click is no guide to the finger: Safari's does not say that there was one, and Chromium's is moved off it.
  const finger = useRef<PointerEvent | null>(null);
  const places = hand.lit ?? openPlaces(table);
  const missed = hand.misses.at(-1);

  useKeys((event) => {
    const direction = DIRECTIONS.find(({ key }) => key === event.key);
    if (!direction || event.shiftKey) return undefined;
    const focused = places.find((place) => buttons.current.get(placeKey(place)) === document.activeElement);
    const next = nextPlace(places, focused ?? table.at(-1) ?? FIRST_PLACE, direction) ?? focused ?? places[0];
    return next && (() => buttons.current.get(placeKey(next))?.focus());
  });

  return places.map((place) => {
    const isMissed = missed?.type === "lay" && samePlace(missed, place);
    const isSent = sent !== null && samePlace(sent, place);
    const isTapped =
      tapped !== undefined &&
      samePlace(tapped, place) &&
      !hand.misses.some((miss) => miss.type === "lay" && samePlace(miss, place));
    return (
      <button
        key={placeKey(place)}
        ref={(button) => void buttons.current.set(placeKey(place), button)}
        type="button"
        data-open-place={placeKey(place)}
        aria-label={hand.lit ? `${WORDS.fitsHere} ${describePlace(table, place)}` : describePlace(table, place)}
        aria-current={isTapped || undefined}
        style={boxOver([place], 0)}
        className="group cursor-pointer rounded-[20px] p-[7px] outline-offset-0"
        onFocus={({ target }) => target.matches(":focus-visible") && move((now) => showing(scene, now, place))}
        onPointerDown={({ nativeEvent }) => {
          finger.current = nativeEvent.pointerType === "touch" ? nativeEvent : null;
        }}
        onClick={() => {
          const touch = finger.current;
          finger.current = null;
          if (touch && camera.size < SMALLEST_TARGET && table.length > 0) closeIn(place, touch);
          else onLay(place);
        }}
      >
        <span
          aria-hidden
          className={classNames(
            "relative grid size-full place-items-center rounded-[15px] border-[3px]",
            hand.lit || isTapped ? "chosen border-edge motion-safe:animate-pop" : "border-dashed",
            isTapped && "outline-[6px] outline-accent",
            !hand.lit &&
              !isTapped &&
              (isMissed ? "border-bad motion-safe:animate-wobble" : "border-accent/35 bg-surface/25"),
          )}
        >
          {hand.lit ? (
            <Check className="size-1/2" strokeWidth={3} />
          ) : (
            <span
              className={classNames(
                "w-4/5",
                isMissed || isSent || isTapped
                  ? "opacity-80"
                  : "opacity-0 group-hover:opacity-50 group-focus-visible:opacity-50",
              )}
            >
              <CardDrawing card={hand.card} />
            </span>
          )}
        </span>
      </button>
    );
  });
}
