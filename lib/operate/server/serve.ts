import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { placeFrom } from "@/db/place";
import { requireSecret } from "@/db/secret";
import { shareDatabase } from "@/db/shared";
import { startDatabase } from "@/lib/operate/database/start";
import { PATH_HEADER } from "@/lib/people/accounts/next-path";
import { CannotStart } from "@/lib/platform/cannot-start";
import { log } from "@/lib/platform/log";
import { isRoomAddress } from "@/lib/platform/room-address";
import { senderOf } from "@/lib/platform/sender";
import { readSettings, warningsAbout } from "@/lib/platform/settings";
import { goFirst } from "@/lib/platform/turns";
import { version } from "@/package.json";
import { loadApp } from "./app";
import { faultOf, isForApi, MOST_READ_HEADER_BYTES, REFUSALS, refuse } from "./bad-requests";
import { preferBrotli } from "./brotli";
import { limitCaching } from "./caching";
import { addressesOf, invitationTo, listen } from "./listen";
import { logRequests } from "./logging";
import { addressSettler } from "./public-address";
import { stopOnSignal } from "./stop";
import { isForTeachers, type TeachersSide, teachersSide } from "./teachers-side";
import { startUpkeep } from "./upkeep";

interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly data: string | undefined;
  /** The folder of the built app. */
  readonly build: string;
}

/** A connection on which nothing has moved for this long is cut, such as that of a reader who has stopped reading. */
const STALLED_MS = 120_000;

/** Runs the app until it is told to stop, and prints its address once it is ready. */
export async function serve(options: ServeOptions): Promise<void> {
  // The games go on if whatever reads the log goes away. Other commands stop then, and Next would log the failed
  // write, and that failure, for ever.
  for (const out of [process.stdout, process.stderr]) out.removeAllListeners("error").on("error", () => undefined);
  try {
    await start(options);
  } catch (error) {
    if (error instanceof CannotStart) process.stderr.write(`${error.message}\n`);
    else log.error("Cannot start", error);
    process.exit(1);
  }
}

async function start({ port: wanted, host, data, build }: ServeOptions): Promise<void> {
  // A relative data folder is relative to where the command was given.
  const place = placeFrom(process.env, data);
  const settings = readSettings();
  const { proxies, url } = settings;
  process.chdir(build);

  // The port comes first: a taken one is then reported at once, before any data is touched.
  let answer: RequestListener = (request, response) => refuse(request, response, REFUSALS.starting);
  const settleAddress = addressSettler(settings);
  const server = createServer({ maxHeaderSize: MOST_READ_HEADER_BYTES }, (request, response) => {
    // The app never sees the socket, so this header is how it learns who is asking.
    const { socket, headers } = request;
    headers["x-forwarded-for"] = senderOf(
      socket.remoteAddress ?? "",
      String(headers["x-forwarded-for"] ?? ""),
      proxies,
    );
    headers[PATH_HEADER] = request.url;
    // To Next, any form that is sent to a page may be a server action.
    const isAction = request.method === "POST" && !isForApi(request);
    if (isAction && isRoomAddress(request.url ?? "")) goFirst(once(response, "close"));
    const refusal = settleAddress(headers, isAction) ? faultOf(request) : REFUSALS.otherSite;
    if (refusal) refuse(request, response, refusal);
    else answer(request, response);
  });
  server.timeout = STALLED_MS;
  const port = await listen(server, host, wanted);

  let stopUpkeep: (() => Promise<void>) | undefined;
  let teachers: TeachersSide | undefined;
  // A stop may come at any moment from here on. It lets the database finish opening, so as to close it properly.
  stopOnSignal(server, async () => {
    await teachers?.stop();
    await stopUpkeep?.();
    await (await opening).close();
  });
  const opening = shareDatabase(() => startDatabase(place));
  const database = await opening;
  const { db, kind } = database;
  if (!server.listening) return;
  const app = { build, hostname: host, port, secret: await requireSecret(db) };
  const answerHere = limitCaching(build, preferBrotli(build, await loadApp(app)));
  teachers = teachersSide(app, database);
  const answerApart = teachers.answer;
  answer = logRequests(build, (request, response) =>
    (isForTeachers(request) ? answerApart : answerHere)(request, response),
  );
  if (!server.listening) return;
  stopUpkeep = startUpkeep(db);

  log.info("Started", { version, node: process.versions.node, database: kind, host, port });
  for (const warning of warningsAbout(settings)) log.warn(warning);
  const [here, ...others] = addressesOf(host, port);
  const kept = "folder" in place ? place.folder : "Postgres (DATABASE_URL)";
  // For a person to read, so not through the console, which now leads to the log.
  const greeting = [`Data is kept in ${kept}`, `Reckon is ready at ${here}`, ...invitationTo(others, url)];
  process.stdout.write(`${greeting.join("\n")}\n`);
}
