import { currentLanguage, inLanguage } from "#reader";
import { log } from "./log";
import { giveWay } from "./turns";

interface File {
  /** Plain ASCII, and never a child's. */
  readonly name: string;
  readonly type: string;
}

/**
 * A file to save, made as it is sent. A piece is asked for only when the last has gone, and none once the reader has
 * left. If one fails, the connection is broken, so that the browser does not take part of a file for the whole.
 */
export function download({ name, type }: File, pieces: AsyncGenerator<string | Uint8Array>): Response {
  // The body is pulled after the request's own work has ended.
  const language = currentLanguage();
  const body = new ReadableStream<Uint8Array>(
    {
      async pull(stream) {
        // Otherwise a reader that keeps up would leave no turn for other requests.
        await giveWay();
        const next = await inLanguage(language, () => pieces.next()).catch((error: unknown) => {
          log.error("A download was broken off", error);
          // Next logs this one as it stands, so it must not carry anyone's data.
          throw new Error("A download was broken off.");
        });
        if (next.done) stream.close();
        else stream.enqueue(typeof next.value === "string" ? Buffer.from(next.value) : next.value);
      },
      cancel: async () => void (await pieces.return(undefined)),
    },
    { highWaterMark: 0 },
  );
  return new Response(body, {
    headers: {
      "Content-Type": type,
      // Not translated: it is a header.
      "Content-Disposition": `attachment; filename="${name}"`,
      "Cache-Control": "no-store",
    },
  });
}
