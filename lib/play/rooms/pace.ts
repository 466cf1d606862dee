import type { Room } from "./room";

/** After each showing a room rests this long for each screen, which is a few times what it costs to write to one. */
const REST_MS = 0.25;

interface Screen {
  show(room: Room): void;
}

/** Shows a room to its screens at once or, when changes come faster than that is useful, only the latest. */
export class Pace {
  private restsUntil = 0;
  private waiting: { readonly room: Room; readonly behind: readonly Screen[] } | null = null;

  /** `screens` is the room's own set, which may change while it rests. One that joins has been shown the latest. */
  show(room: Room, screens: ReadonlySet<Screen>): void {
    const change = { room, behind: [...screens] };
    const showLatest = (): void => {
      const latest = this.waiting ?? change;
      this.waiting = null;
      for (const screen of latest.behind) if (screens.has(screen)) screen.show(latest.room);
      this.restsUntil = performance.now() + screens.size * REST_MS;
    };
    const isPlanned = this.waiting !== null;
    this.waiting = change;
    if (isPlanned) return;
    const rest = this.restsUntil - performance.now();
    if (rest > 0) setTimeout(showLatest, rest);
    else showLatest();
  }
}
