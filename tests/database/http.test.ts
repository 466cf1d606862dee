// The built server, as real proxies and real networks speak to it.
import { once } from "node:events";
import { request } from "node:http";
import { connect, createServer } from "node:net";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "@/lib/operate/database/open";
import { log } from "@/lib/platform/log";
import { refusalFor } from "@/lib/platform/respond";
import { logOf, startServer } from "../support/reckon";
import { actionBody } from "../support/room-client";
import { ACTIONS } from "./access/entrances";
import { envFor, freshPlace, SERVERS } from "./support/databases";

const PUBLIC = "https://oak.test:8443";
const ADULT = { email: "head@oak.example", password: "seven purple monsters" };
const SIGN_IN = ACTIONS.get("sign-in/adult/signInAdultAction");

describe.each(SERVERS)("on the built server and %s", (kind) => {
  async function serve(settings = {}) {
    const server = await startServer([], { ...envFor(await freshPlace(kind)), ...settings });
    onTestFinished(async () => void (await server.stop("SIGKILL")));

    /** Not with `fetch`, which will not send another Host. */
    async function ask(path: string, headers, body?: string) {
      const [answer] = await once(
        request(server.url + path, { method: body ? "POST" : "GET", headers }).end(body),
        "response",
      );
      const cookies: string[] = answer.headers["set-cookie"] ?? [];
      return { status: answer.statusCode, type: answer.headers["content-type"], cookies, text: await text(answer) };
    }
    const act = ({ id, address }, headers) => ask(address, { ...headers, "next-action": id }, actionBody(ADULT));
    const troubles = async () => logOf(await server.stop()).filter(({ level }) => level !== "info");
    return { url: server.url, ask, act, troubles };
  }

  test("too many cookies, or too long a link, is answered with its cause", async () => {
    const { ask } = await serve();
    const cookies = (bytes) => ({ accept: "text/html", cookie: `another-app=${"x".repeat(bytes)}` });
    expect(await ask("/join", cookies(16_000))).toMatchObject({ status: 200 });
    expect(await ask("/join", cookies(17_000))).toMatchObject({
      status: 431,
      text: expect.stringContaining("too many cookies for this site"),
    });
    const long = await ask(`/api/v1/health?${"x".repeat(60_000)}`, {});
    expect([long.status, JSON.parse(long.text).error.code]).toEqual([431, "too-large"]);
  });

  test("an adult signs in through any proxy or none, and another site's page is refused", async () => {
    const { ask, act, troubles } = await serve({ RECKON_URL: PUBLIC, RECKON_PROXIES: "2" });
    await act(ACTIONS.get("sign-up/signUpAction"), {});
    const lists = { "x-forwarded-host": "oak.test:8443, inner.test", "x-forwarded-proto": "https, http" };
    for (const [origin, headers] of [
      [PUBLIC, lists],
      [PUBLIC, { host: "oak.test", "x-forwarded-proto": "https" }],
      ["https://elm.test", { host: "elm.test:443", "x-forwarded-proto": "https" }],
      ["http://192.0.2.7:3000", { host: "192.0.2.7:3000" }],
    ]) {
      const { cookies } = await act(SIGN_IN, { ...headers, origin });
      const cookie = cookies.find((set) => set.includes("session-token")) ?? "";
      expect(/; Secure/.test(cookie), origin).toBe(origin.startsWith("https"));
      expect((await ask("/account", { ...headers, cookie: cookie.split(";")[0] })).text, origin).toContain(ADULT.email);
    }
    // Sent as its page was left, so that Next must pass it on.
    expect((await act({ ...SIGN_IN, address: "/daily" }, { ...lists, origin: PUBLIC })).text).toContain('"ok":true');

    expect(await act(SIGN_IN, { ...lists, origin: "https://oak.test:444" })).toMatchObject({
      status: 403,
      cookies: [],
    });
    expect(await troubles()).toMatchObject([
      { msg: expect.stringContaining("RECKON_URL"), origin: "https://oak.test:444", ...lists },
    ]);
  });

  test("someone who hangs up in the middle of a body is no error, and nor is an older version's tab", async () => {
    const { url, ask, act, troubles } = await serve();
    const action = { "next-action": SIGN_IN.id };
    const form = { "content-type": "multipart/form-data; boundary=b" };
    const cuts = [
      ["/api/v1/sync", {}],
      ["/api/v1/sign-in/card", { "content-type": "application/json" }],
      [SIGN_IN.address, action],
      [SIGN_IN.address, { ...action, ...form }],
      [SIGN_IN.address, form],
    ];
    for (const [path, headers] of cuts) {
      const cut = request(url + path, { method: "POST", headers: { ...headers, "content-length": 5000 } });
      cut.on("error", () => {}).write("--b\r\n");
      // By the time that a later request to the same place is answered, the server is reading this one.
      await ask(path, { accept: "text/html" });
      cut.destroy();
    }
    const unknown = { ...SIGN_IN, id: SIGN_IN.id.slice(0, 2).padEnd(SIGN_IN.id.length, "0") };
    expect((await act(unknown, {})).status).toBe(409);
    expect(await troubles()).toEqual([]);
  });

  test("a refusal that a person can meet is a page, and is JSON to a program", async () => {
    const { ask } = await serve();
    const browser = { accept: "text/html" };
    for (const [path, status, words] of [
      ["/cards/%ff", 400, "Part of the link may be missing."],
      ["/teach/none/export/pupils", 401, "Sign in first."],
      ["/sign-in/school", 404, "That is not there"],
    ]) {
      const type = "text/html; charset=utf-8";
      expect(await ask(path, browser)).toMatchObject({ status, type, text: expect.stringContaining(words) });
    }
    expect(JSON.parse((await ask("/api/v1/rooms/%ff", browser)).text).error.code).toBe("bad-input");
    expect(JSON.parse((await ask("/teach/none/export/pupils", {})).text).error.code).toBe("signed-out");
  });

  test("a Postgres that has gone is named, in a query and as a transaction begins", async () => {
    const url = new URL((await freshPlace(kind)).url);
    const [port, host] = [Number(url.port), url.hostname];
    const sockets = [];
    const relay = createServer((near) => {
      const far = connect(port, host);
      sockets.push(near, far);
      near
        .on("error", () => {})
        .pipe(far.on("error", () => {}))
        .pipe(near);
    });
    await once(relay.listen(0, "127.0.0.1"), "listening");
    url.host = `127.0.0.1:${relay.address().port}`;
    const { db, close } = await openDatabase({ url: url.href });
    onTestFinished(close);
    relay.close();
    for (const socket of sockets) socket.destroy();

    const logged = vi.spyOn(log, "error").mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    // The first finds its connection cut, and the others can make none.
    for (const work of [
      () => db.execute("select 1"),
      () => db.execute("select 1"),
      () => db.transaction(async () => {}),
    ]) {
      expect(await work().catch(refusalFor)).toMatchObject({ code: "unavailable" });
    }
    expect(logged).toHaveBeenCalledWith("The database failed", expect.any(Error));
  });
});
