import type { Room } from "./room";

/** After each showing a room rests this long for each screen, which is a few times what it costs to write to one. */
const REST_MS = 0.25;

/** Shows a room to its screens at once or, when changes come faster than that is useful, only the latest. */
export class Pace {
  private restsUntil = 0;
  private waiting: Room | null = null;

  /** `screens` is the room's own set, which may gain or lose some while it rests. */
  show(room: Room, screens: ReadonlySet<{ show(room: Room): void }>): void {
    const showLatest = (): void => {
      const latest = this.waiting ?? room;
      this.waiting = null;
      for (const screen of screens) screen.show(latest);
      this.restsUntil = performance.now() + screens.size * REST_MS;
    };
    const isPlanned = this.waiting !== null;
    this.waiting = room;
    if (isPlanned) return;
    const rest = this.restsUntil - performance.now();
    if (rest > 0) setTimeout(showLatest, rest);
    else showLatest();
  }
}
