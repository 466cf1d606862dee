import { wantsStillness } from "./stillness";

interface TravelOptions {
  /** The size on arrival, as a share of the size on leaving: less than 1 for a piece that is swallowed. */
  readonly scale?: number;
  readonly milliseconds?: number;
}

/**
 * Flies a copy of `from` to the middle of `to`, and resolves when it lands. The real piece is not touched, so the
 * game can move on at once, and nobody waits for an animation. Under reduced motion, nothing flies.
 */
export async function travel(
  from: Element | null | undefined,
  to: Element | null | undefined,
  { scale = 1, milliseconds = 260 }: TravelOptions = {},
): Promise<void> {
  if (!from || !to || wantsStillness()) return;
  const start = from.getBoundingClientRect();
  const end = to.getBoundingClientRect();
  const across = end.x + end.width / 2 - (start.x + start.width / 2);
  const down = end.y + end.height / 2 - (start.y + start.height / 2);

  const copy = floatingCopy(from, start);
  // Pieces that leave together are all measured before any copy is added, so that the page is laid out once.
  await Promise.resolve();
  document.body.append(copy);
  const flight = copy.animate(
    { translate: ["0 0", `${across}px ${down}px`], scale: [1, scale] },
    { duration: milliseconds, easing: "cubic-bezier(0.4, 0, 0.3, 1)" },
  );
  // A cancelled flight rejects, and has ended just the same.
  await Promise.allSettled([flight.finished]);
  copy.remove();
}

/** Away from its board, a piece would lose the sizes and colours that it inherits, so they are written on the copy. */
function floatingCopy(piece: Element, box: DOMRect): HTMLElement {
  const copy = piece.cloneNode(true) as HTMLElement;
  const { font, color, backgroundColor, border, boxShadow } = getComputedStyle(piece);
  copy.removeAttribute("id");
  copy.inert = true;
  copy.ariaHidden = "true";
  Object.assign(copy.style, { font, color, backgroundColor, border, boxShadow });
  Object.assign(copy.style, { position: "fixed", zIndex: "50", margin: "0", animation: "none", transition: "none" });
  Object.assign(copy.style, {
    left: `${box.x}px`,
    top: `${box.y}px`,
    width: `${box.width}px`,
    height: `${box.height}px`,
  });
  copy.style.setProperty("--tile", `${box.width}px`);
  return copy;
}
