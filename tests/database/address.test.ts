import { describe, expect, onTestFinished, test } from "vitest";
import { throttles } from "@/db/schema/people";
import { startServer } from "../support/reckon";
import { envFor, freshPlace, open, SERVERS } from "./support/databases";

describe.each(SERVERS)("on the built server and %s", (kind) => {
  test.each([
    ["the socket's address, whatever the header says", {}, "127.0.0.1"],
    ["the address that a stated proxy gives", { RECKON_PROXIES: "1" }, "192.0.2.2"],
  ])("a wrong code is counted against %s", async (_, settings, address) => {
    const place = await freshPlace(kind);
    const server = await startServer([], { ...envFor(place), ...settings });
    onTestFinished(() => server.stop());
    await fetch(`${server.url}/api/v1/sign-in/class`, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-Forwarded-For": "192.0.2.1, 192.0.2.2" },
      body: JSON.stringify({ code: "BBBBBB" }),
    });
    expect(await (await open(place)).select().from(throttles)).toMatchObject([{ key: `code:${address}` }]);
  });
});
