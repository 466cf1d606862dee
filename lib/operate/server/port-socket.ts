import { Duplex } from "node:stream";
import type { MessagePort } from "node:worker_threads";

/**
 * One end of a connection between two threads, which nothing outside the process can reach. A write is not done until
 * the other end has room for more. When one end is ended or destroyed, or its thread stops, the other reads what was
 * sent and then closes.
 */
export function socketOn(port: MessagePort): Duplex {
  let written: (() => void) | undefined;
  let owesMore = false;
  const socket = new Duplex({
    writev(chunks, done) {
      // A small Buffer is a view of a larger one, which would be sent whole.
      const bytes = new Uint8Array(Buffer.concat(chunks.map(({ chunk }) => chunk)));
      written = done;
      port.postMessage(bytes, [bytes.buffer]);
    },
    read() {
      if (owesMore) port.postMessage("more");
      owesMore = false;
    },
  });
  port.on("message", (message: Uint8Array | "more") => {
    if (message === "more") return written?.();
    owesMore = true;
    socket.push(message);
  });
  port.on("close", () => socket.push(null));
  return socket
    .on("finish", () => port.close())
    .on("end", () => socket.destroy())
    .on("close", () => port.close());
}
