/**
 * Where the browser found this server. Proxies tell it in many ways, and Next, next-auth and our own code each read it
 * for themselves, so it is worked out once as a request comes in, and written back as one scheme and one host.
 */
import type { IncomingHttpHeaders } from "node:http";
import { log } from "@/lib/platform/log";
import type { Settings } from "@/lib/platform/settings";

type Proxying = Pick<Settings, "url" | "proxies">;

/** None, or one that a browser leaves out. */
const USUAL_PORTS = ["", "80", "443"];
const LONGEST_LOGGED = 200;

/**
 * The scheme never depends on `Origin`, which only some requests have: it chooses the name of the sign-in's cookie, and
 * a page must read the one that an action wrote.
 */
export function publicAddressOf(headers: IncomingHttpHeaders, { url, proxies }: Proxying): URL {
  // Each proxy adds to the end of these lists, so the first entry is the browser's.
  const schemes = listIn(headers["x-forwarded-proto"]);
  const [host = ""] = listIn(headers["x-forwarded-host"] || headers.host);
  const isSecure = schemes[0] === "https" || (schemes.length === 0 && host.endsWith(":443"));
  const told = addressOf(isSecure ? "https:" : "http:", host) ?? url ?? new URL("http://localhost");

  // With fewer schemes than proxies, any that is left may be only that of a hop between them.
  const isSchemeLost = !isSecure && schemes.length < Math.max(proxies, 1);
  const isUrl =
    told.hostname === url?.hostname &&
    [...USUAL_PORTS, url.port].includes(told.port) &&
    (told.protocol === url.protocol || isSchemeLost);
  const address = isUrl ? url : told;

  // No other site's page can send these as its origin, so that settles the host, whatever a proxy made of it. Where the
  // port was dropped, what is left may be the address of another site, such as the school's own.
  const page = (isUrl && url.port ? [url] : [url, told]).find((known) => known && known.origin === headers.origin);
  return (page && addressOf(address.protocol, page.host)) ?? address;
}

/**
 * Gives what puts a request's public address into its headers. That gives false for a request that was sent by a page
 * at some other address, which must not run an action.
 */
export function addressSettler(settings: Proxying): (headers: IncomingHttpHeaders, isAction: boolean) => boolean {
  let hasWarned = false;
  return (headers, isAction) => {
    const address = publicAddressOf(headers, settings);
    const { origin = address.origin } = headers;
    // As Next does, this compares only hosts, so a proxy that hides HTTPS still works.
    const isOurs = origin === address.origin || (URL.canParse(origin) && new URL(origin).host === address.host);
    if (isAction && !isOurs) {
      log.warn(
        "An action was refused, since Origin is not the address in X-Forwarded-Host or Host. If that origin is this server's own, set RECKON_URL to it.",
        factsOf(headers, settings),
      );
    } else if (isOurs && origin !== address.origin && !hasWarned) {
      hasWarned = true;
      log.warn(
        "Origin and X-Forwarded-Proto disagree about HTTPS, so cookies and the school's sign-in may be wrong. Have each proxy pass on Host and X-Forwarded-Proto, and check RECKON_URL and RECKON_PROXIES.",
        factsOf(headers, settings),
      );
    }
    headers["x-forwarded-proto"] = address.protocol.slice(0, -1);
    headers["x-forwarded-host"] = address.host;
    return isOurs || !isAction;
  };
}

function listIn(header: string | string[] | undefined): string[] {
  return String(header ?? "")
    .toLowerCase()
    .split(",")
    .map((entry) => entry.trim())
    .filter(Boolean);
}

function addressOf(scheme: string, host: string): URL | undefined {
  const address = `${scheme}//${host}`;
  return URL.canParse(address) ? new URL(address) : undefined;
}

/** These name the server, and not whoever is asking. */
function factsOf(
  headers: IncomingHttpHeaders,
  { url, proxies }: Proxying,
): Record<string, string | number | undefined> {
  const names = ["origin", "host", "x-forwarded-host", "x-forwarded-proto"];
  const sent = names.map((name) => [name, headers[name]?.toString().slice(0, LONGEST_LOGGED)]);
  return { ...Object.fromEntries(sent), RECKON_URL: url?.origin, RECKON_PROXIES: proxies };
}
