import { inLanguage } from "#reader";
import { sharedDatabase } from "@/db/shared";
import { ENGLISH } from "@/lib/platform/language/languages";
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
 * falls behind is kept only its last view and the latest room: however slow it is, it holds no more memory. `gone` is
 * the request's signal.
 */
export async function streamOf(first: Room, reader: Reader, wanted: Wanted, gone: AbortSignal): Promise<Response> {
  const memberId = requireMember(first, reader.visitor).id;
  const database = await sharedDatabase();
  shared.reckonWatch ??= new Watch(database);
  const watch = shared.reckonWatch;
  watch.requireSpace(memberId, reader.address);

  let unsent: Room | null = null;
  let sent: RoomView | null = null;
  let ended = false;
  let flush = (): void => undefined;
  let release = (): void => undefined;

  const body = new ReadableStream<Uint8Array>({
    start(controller) {
      const send = (event: string, json = "null"): void =>
        controller.enqueue(Buffer.from(`event: ${event}\ndata: ${json}\n\n`));
      const ready = (): boolean => !ended && (controller.desiredSize ?? 0) > 0;
      function close(why?: Refused): void {
        if (ended) return;
        ended = true;
        // Whoever caused this may read another language, and a stream is in English.
        if (why) send("closed", JSON.stringify(inLanguage(ENGLISH, () => inReadersWords(why))));
        controller.close();
        // The first view may be what closes it, before there is anything to release.
        queueMicrotask(() => release());
      }
      flush = () => {
        const room = unsent;
        if (!room || !ready()) return;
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
      };
      const unwatch = watch.add(first, {
        ...reader,
        memberId,
        close,
        show(room) {
          unsent = room;
          flush();
        },
      });
      // Each stream keeps its own time: writing to thousands at once would hold up every move.
      const beat = setInterval(() => ready() && send("beat"), HEARTBEAT_MS).unref();
      const timer = setTimeout(() => {
        if (ready()) send("renew");
        close();
      }, STREAM_MS).unref();
      release = () => {
        clearInterval(beat);
        clearTimeout(timer);
        unwatch();
      };
      // Next neither reads nor cancels the body of an answer to someone who has already gone.
      if (gone.aborted) close();
      else gone.addEventListener("abort", () => close());
    },
    pull: () => flush(),
    cancel() {
      ended = true;
      release();
    },
  });
  return new Response(body, { headers: HEADERS });
}
