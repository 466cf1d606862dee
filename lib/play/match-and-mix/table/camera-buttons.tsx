import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp, Maximize, ZoomIn, ZoomOut } from "lucide-react";
import type { ReactNode } from "react";
import type { Place } from "@/lib/games/match-and-mix/arrangement";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { Button } from "@/lib/ui/button";
import { useKeys } from "@/lib/ui/use-keys";
import { canPan, fitted, panned, zoomed } from "./camera";
import type { CameraControl } from "./use-camera";

const WORDS = wordsOf("matchAndMixTable");

const ZOOM_STEP = 1.5;
/** Pixels from the middle of an edge within which its button would lie over a place. */
const CLEARANCE = 80;

export const DIRECTIONS = [
  { name: "up", key: "ArrowUp", x: 0, y: -1, Icon: ChevronUp, at: "top-1 inset-s-1/2 -ms-5.5" },
  { name: "left", key: "ArrowLeft", x: -1, y: 0, Icon: ChevronLeft, at: "top-1/2 inset-s-1 -mt-5.5" },
  { name: "right", key: "ArrowRight", x: 1, y: 0, Icon: ChevronRight, at: "top-1/2 inset-e-1 -mt-5.5" },
  { name: "down", key: "ArrowDown", x: 0, y: 1, Icon: ChevronDown, at: "bottom-2 inset-s-1/2 -ms-5.5" },
] as const;

export function ZoomButtons({ scene, move }: CameraControl): ReactNode {
  const zooms = [
    { name: WORDS.zoomIn, keys: ["+", "="], Icon: ZoomIn, act: () => move((now) => zoomed(scene, now, ZOOM_STEP)) },
    { name: WORDS.zoomOut, keys: ["-"], Icon: ZoomOut, act: () => move((now) => zoomed(scene, now, 1 / ZOOM_STEP)) },
    { name: WORDS.showAll, keys: ["0"], Icon: Maximize, act: () => move(() => fitted(scene)) },
  ];
  useKeys(({ key }) => zooms.find(({ keys }) => keys.includes(key))?.act);
  return (
    <div data-repeats className="flex roomy:flex-col gap-1.5 roomy:gap-2 pb-1">
      {zooms.map(({ name, keys, Icon, act }) => (
        <Button
          key={name}
          size="small"
          aria-label={name}
          title={`${name} (${maths(keys[0] ?? "")})`}
          onClick={act}
          className="px-0!"
        >
          <Icon />
        </Button>
      ))}
    </div>
  );
}

/** One at each edge beyond which there is more table, so that nothing needs dragging. None covers a tapped place. */
export function PanButtons({ scene, camera, move, tapped }: CameraControl): ReactNode {
  const pan = ({ x, y }: Place): void => move((now) => panned(now, (x * scene.width) / 3, (y * scene.height) / 3));
  useKeys((event) => {
    const direction = DIRECTIONS.find(({ key }) => key === event.key);
    return direction && event.shiftKey ? () => pan(direction) : undefined;
  });
  const covers = (edge: Place, { x, y }: Place): boolean =>
    Math.abs((x - camera.x) * camera.size - (edge.x * scene.width) / 2) < CLEARANCE &&
    Math.abs((y - camera.y) * camera.size - (edge.y * scene.height) / 2) < CLEARANCE;
  const offered = DIRECTIONS.filter((edge) => canPan(scene, camera, edge) && !(tapped && covers(edge, tapped)));
  return offered.map(({ name, Icon, at, x, y }) => (
    <Button
      key={name}
      data-repeats
      size="small"
      aria-label={WORDS.look[name]}
      onClick={() => pan({ x, y })}
      className={`absolute px-0! ${at}`}
    >
      <Icon />
    </Button>
  ));
}
