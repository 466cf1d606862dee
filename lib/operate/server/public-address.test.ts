import { afterEach, expect, test, vi } from "vitest";
import { log } from "@/lib/platform/log";
import { addressSettler, publicAddressOf } from "./public-address";

const settings = (url?: string, proxies = 1) => ({ url: url ? new URL(url) : null, proxies });
const via = (proto: string | undefined, host: string) => ({
  host: "127.0.0.1:3001",
  "x-forwarded-proto": proto,
  "x-forwarded-host": host,
});
const [OAK, OAK_8443] = ["https://oak.test", "https://oak.test:8443"];

afterEach(() => void vi.restoreAllMocks());

test.each([
  ["no proxy", { host: "192.0.2.7:3000" }, settings(), "http://192.0.2.7:3000"],
  ["an IPv6 address", { host: "[::1]:3000" }, settings(), "http://[::1]:3000"],
  ["two proxies' lists", via("HTTPS, http", "Oak.test, inner.test:8080"), settings(), OAK],
  ["an added :443", via("https", "oak.test:443"), settings(), OAK],
  ["an added :443, and no scheme", { host: "oak.test:443" }, settings(), OAK],
  ["a dropped port", via("https", "oak.test"), settings(OAK_8443), OAK_8443],
  ["a dropped port, on http", { host: "oak.test" }, settings("http://oak.test:81"), "http://oak.test:81"],
  ["no scheme", via(undefined, "oak.test"), settings(OAK), OAK],
  ["the second proxy's own scheme and port", via("http", "oak.test:80"), settings(OAK, 2), OAK],
  ["a proxy that also serves plain http", via("http", "oak.test"), settings(OAK), "http://oak.test"],
  ["another name", via("https", "elm.test"), settings(OAK), "https://elm.test"],
  ["the LAN address", { host: "192.0.2.7:3000" }, settings(OAK, 2), "http://192.0.2.7:3000"],
  ["the same name, past the proxy", { host: "oak.test:3000" }, settings(OAK), "http://oak.test:3000"],
])("with %s, a page and its actions have one address", (_, headers, proxying, address) => {
  const warn = vi.spyOn(log, "warn");
  expect(publicAddressOf(headers, proxying).origin).toBe(address);
  const action = { ...headers, origin: address };
  expect(addressSettler(proxying)(action, true)).toBe(true);
  expect(`${action["x-forwarded-proto"]}://${action["x-forwarded-host"]}`).toBe(address);
  expect(warn).not.toHaveBeenCalled();
});

test.each([
  ["the proxy names only its upstream", { ...via("https", ""), origin: OAK }, settings(OAK), OAK],
  ["the proxy adds its own port", { ...via("https", "oak.test:8080"), origin: OAK }, settings(OAK), OAK],
  ["the host cannot be read", via("https", "a b"), settings(), "http://localhost"],
])("an action runs when %s", (_, headers, proxying, address) => {
  expect(publicAddressOf(headers, proxying).origin).toBe(address);
  expect(addressSettler(proxying)(headers, true)).toBe(true);
});

test.each([OAK, "https://elm.test", "https://oak.test:444", "https://oak.test.elm.test", "null", "oak", ""])(
  "an action from %j is refused, and the log names the headers and the setting",
  (origin) => {
    const warn = vi.spyOn(log, "warn").mockImplementation(() => {});
    const settle = addressSettler(settings(OAK_8443));
    expect(settle({ ...via("https", "oak.test"), origin }, false), "what is no action is let by").toBe(true);
    expect(settle({ ...via("https", "oak.test"), origin }, true)).toBe(false);
    expect(warn).toHaveBeenCalledExactlyOnceWith(
      expect.stringContaining("set RECKON_URL"),
      expect.objectContaining({ origin, "x-forwarded-host": "oak.test", RECKON_URL: OAK_8443 }),
    );
  },
);

test("a proxy that hides HTTPS works, with one scheme for pages and actions, and is warned of once", () => {
  const warn = vi.spyOn(log, "warn").mockImplementation(() => {});
  const settle = addressSettler(settings(OAK));
  for (const origin of [undefined, OAK, OAK]) {
    const headers = { host: "127.0.0.1:3001", origin };
    expect(settle(headers, true)).toBe(true);
    expect(headers["x-forwarded-proto"]).toBe("http");
  }
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("X-Forwarded-Proto"), expect.anything());
});
