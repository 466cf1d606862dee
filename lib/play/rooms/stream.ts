import { inLanguage } from "#reader";
import { sharedDatabase } from "@/db/shared";
import { ENGLISH } from "@/lib/platform/language/languages";
import { openOutlet } from "@/lib/platform/outlet";
import { Refused } from "@/lib/platform/refused";
import { changeBetween } from "./changes";
import { HEARTBEAT_MS, type RoomView } from "./protocol";
import { inReadersWords } from "./refusals";
import type { Room } from "./room";
import { viewOf } from "./view";
import { requireMember } from "./visitor";
import { type Reader, Watch } from "./watch";

const shared = globalThis as { reckonWatch?: Watch };

/**
 * A device that drops off the network says nothing, and its connection can seem open for many minutes. So a stream
 * ends after this long, and only a device that is still there opens another.
 */
const STREAM_MS = 60_000;

const HEADERS = {
  "Content-Type": "text/event-stream",
  // Neither Next nor a proxy may hold it back to compress or buffer it.
  "Cache-Control": "no-store, no-transform",
  "X-Accel-Buffering": "no",
};

interface Wanted {
  /** The view that everyone may see. */
  readonly screen: boolean;
  /** After the first view, only what changes in it. */
  readonly changes: boolean;
}

/**
 * Server-sent events. A change is between two of this reader's own views, so it can tell them nothing else. A reader that
 * falls behind is kept only its last view and the latest room: however slow it is, it holds no more memory.
 */
export async function streamOf(first: Room, reader: Reader, wanted: Wanted, request: Request): Promise<Response> {
  const memberId = requireMember(first, reader.visitor).id;
  const database = await sharedDatabase();
  shared.reckonWatch ??= new Watch(database);
  const watch = shared.reckonWatch;
  watch.requireSpace(memberId, reader.address);

  const { out, answer } = openOutlet(request, HEADERS);
  if (out.destroyed) return answer;
  let unsent: Room | null = null;
  let sent: RoomView | null = null;

  const isOpen = (): boolean => !out.writableEnded && !out.destroyed;
  const isReady = (): boolean => isOpen() && !out.writableNeedDrain;
  const send = (event: string, json = "null"): void => void out.write(`event: ${event}\ndata: ${json}\n\n`);

  function close(why?: Refused): void {
    if (!isOpen()) return;
    // Whoever caused this may read another language, and a stream is in English.
    if (why) send("closed", JSON.stringify(inLanguage(ENGLISH, () => inReadersWords(why))));
    out.end();
    // The first view may be what closes it, before there is anything to release.
    queueMicrotask(release);
  }

  function flush(): void {
    const room = unsent;
    if (!room || !isReady()) return;
    unsent = null;
    try {
      const view = viewOf(room, reader.visitor, wanted.screen);
      if (sent && wanted.changes) send("change", changeBetween(sent, view) || "{}");
      else send("view", JSON.stringify(view));
      sent = view;
    } catch (error) {
      // This runs in whichever request changed the room, which must not fail for it.
      if (!(error instanceof Refused)) console.error(error);
      close(error instanceof Refused ? error : undefined);
    }
  }

  function show(room: Room): void {
    unsent = room;
    flush();
  }

  const unwatch = watch.add(first, { ...reader, memberId, close, show });
  // Each stream keeps its own time: writing to thousands at once would hold up every move.
  const beat = setInterval(() => isReady() && send("beat"), HEARTBEAT_MS).unref();
  const timer = setTimeout(() => {
    if (isReady()) send("renew");
    close();
  }, STREAM_MS).unref();

  function release(): void {
    clearInterval(beat);
    clearTimeout(timer);
    unwatch();
  }

  out.on("drain", flush).once("close", release);
  return answer;
}
