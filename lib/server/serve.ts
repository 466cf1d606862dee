import { createServer, type RequestListener, type Server } from "node:http";
import { CannotStart } from "@/db/cannot-start";
import type { OpenDatabase } from "@/db/database";
import { placeFrom } from "@/db/place";
import { localNews } from "@/lib/rooms/news";
import { loadApp } from "./app";
import { addressesOf, invitationTo, listen } from "./listen";
import { senderOf } from "./sender";
import { readSettings } from "./settings";
import { sharedDatabase } from "./shared-database";
import { startUpkeep } from "./upkeep";

interface Settings {
  readonly port: number;
  readonly host: string;
  readonly data: string | undefined;
  /** The folder of the built app. */
  readonly build: string;
}

/** How long a stop waits for requests that are under way. */
const GRACE_MS = 5000;
const SWEEP_MS = 50;
/** A connection on which nothing has moved for this long is cut, such as that of a reader who has stopped reading. */
const STALLED_MS = 120_000;

/** Runs the app until it is told to stop, and prints its address once it is ready. */
export async function serve(settings: Settings): Promise<void> {
  // The games go on if whatever reads the log goes away. Other commands stop then, and Next would log the failed
  // write, and that failure, for ever.
  for (const log of [process.stdout, process.stderr]) log.removeAllListeners("error").on("error", () => undefined);
  try {
    await start(settings);
  } catch (error) {
    console.error(error instanceof CannotStart ? error.message : error);
    process.exit(1);
  }
}

async function start({ port: wanted, host, data, build }: Settings): Promise<void> {
  // A relative data folder is relative to where the command was given.
  const place = placeFrom(process.env, data);
  const { proxies, url } = readSettings();
  process.chdir(build);

  // The port comes first: a taken one is then reported at once, before any data is touched.
  let answer: RequestListener = stillStarting;
  const server = createServer((request, response) => {
    // The app never sees the socket, so this header is how it learns who is asking.
    const { socket, headers } = request;
    headers["x-forwarded-for"] = senderOf(
      socket.remoteAddress ?? "",
      String(headers["x-forwarded-for"] ?? ""),
      proxies,
    );
    answer(request, response);
  });
  server.timeout = STALLED_MS;
  const port = await listen(server, host, wanted);
  const database = await sharedDatabase(place);
  answer = await loadApp(build, host, port);
  stopOnSignal(server, database, startUpkeep(database.db));

  const [here, ...others] = addressesOf(host, port);
  console.log("folder" in place ? `Data is kept in ${place.folder}` : "Data is kept in Postgres (DATABASE_URL)");
  console.log(`Reckon is ready at ${here}`);
  for (const line of invitationTo(others, url)) console.log(line);
}

const stillStarting: RequestListener = (_, response) => {
  response
    .writeHead(503, { "Content-Type": "text/plain", "Retry-After": "2", Refresh: "2" })
    .end("Reckon is starting.");
};

function stopOnSignal(server: Server, database: OpenDatabase, stopUpkeep: () => Promise<void>): void {
  const stop = (): void => {
    // Under `npm start`, one Ctrl-C arrives twice: from the terminal, and from npm.
    if (!server.listening) return;
    server.close(async () => {
      await stopUpkeep();
      await database.close();
      process.exit(0);
    });
    // A stream would never end by itself.
    localNews.emit("stopping");
    // A connection is kept alive after its last answer.
    setInterval(() => server.closeIdleConnections(), SWEEP_MS);
    setTimeout(() => server.closeAllConnections(), GRACE_MS);
  };
  process.on("SIGTERM", stop).on("SIGINT", stop);
}
