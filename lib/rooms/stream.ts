import { Refused } from "@/lib/server/refused";
import { sharedDatabase } from "@/lib/server/shared-database";
import type { Closing } from "./protocol";
import type { Room } from "./room";
import { viewOf } from "./view";
import { requireMember, type Visitor } from "./visitor";
import { Watch } from "./watch";

const shared = globalThis as { reckonWatch?: Promise<Watch> };

const HEADERS = {
  "Content-Type": "text/event-stream",
  // Neither Next nor a proxy may hold it back to compress or buffer it.
  "Cache-Control": "no-store, no-transform",
  "X-Accel-Buffering": "no",
};

/**
 * Server-sent events, each a whole view. So a reader that falls behind needs only the latest, and that is all that is
 * kept for it: however slow it is, it holds no more memory.
 */
export async function streamOf(first: Room, visitor: Visitor, sharedScreen: boolean): Promise<Response> {
  const memberId = requireMember(first, visitor).id;
  shared.reckonWatch ??= sharedDatabase().then((database) => new Watch(database));
  const watch = await shared.reckonWatch;
  const encoder = new TextEncoder();
  let unsent: Room | null = null;
  let ended = false;
  let unwatch = (): void => undefined;
  let flush = (): void => undefined;

  const body = new ReadableStream<Uint8Array>({
    start(controller) {
      const send = (event: string, data: unknown): void =>
        controller.enqueue(encoder.encode(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`));
      const ready = (): boolean => !ended && (controller.desiredSize ?? 0) > 0;
      function close({ code, message }: Closing): void {
        if (ended) return;
        ended = true;
        send("closed", { code, message });
        controller.close();
        queueMicrotask(() => unwatch());
      }
      flush = () => {
        const room = unsent;
        if (!room || !ready()) return;
        unsent = null;
        try {
          send("view", viewOf(room, visitor, sharedScreen));
        } catch (error) {
          if (!(error instanceof Refused)) throw error;
          close(error);
        }
      };
      unwatch = watch.add(first, {
        memberId,
        close,
        show(room) {
          unsent = room;
          flush();
        },
        beat: () => (ready() ? send("beat", null) : undefined),
      });
    },
    pull: () => flush(),
    cancel() {
      ended = true;
      unwatch();
    },
  });
  return new Response(body, { headers: HEADERS });
}
