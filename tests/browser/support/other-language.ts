// Follows links through the app in Arabic with Arabic-Indic digits, where anything that was not translated stands out.
import type { Page } from "@playwright/test";

const PREFIX = "/ar-arab";
/** What is in Latin letters in every language: products, keys, files, settings, time zones and the languages' own names. */
const LATIN =
  /\b(Reckon|Safari|Node\.js|Postgres|QR|CSV|JSON|Excel|xlsx|A4|Letter|UTC|RECKON_URL|Enter|Backspace|Escape|Shift|[A-Z]|English|Español|123)\b/g;
const TIME_ZONE = /^[A-Z][a-z]+\/.*/;
const DOWNLOAD = /\/export|\/sign-in\/school/;

/** Runs in the page. A person's own text is in a `bdi` or between Unicode's isolates, and a code has `translate="no"`. */
function readPage() {
  const isShown = (element) => element.checkVisibility() || element.closest("details, select, svg");
  const all = [...document.body.querySelectorAll("*")].filter(
    (element) =>
      !element.closest("script, style, noscript, bdi, code, kbd, [translate=no], [lang]:not(:lang(ar))") &&
      isShown(element),
  );
  const texts = all.flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...["aria-label", "placeholder", "title", "alt"].map((name) => element.getAttribute(name) ?? ""),
  ]);
  return {
    texts: [document.title, ...texts],
    links: [...document.querySelectorAll("a[href]:not([hreflang])")]
      .filter((link) => link.origin === location.origin)
      .map((link) => link.pathname + link.search),
    tooWide: document.documentElement.scrollWidth > document.documentElement.clientWidth,
  };
}

function withoutIsolated(text) {
  const shorter = text
    .replace(/\u2068[^\u2066\u2068\u2069]*\u2069/g, (found) =>
      /\p{Script=Arabic}/u.test(found) ? found.slice(1, -1) : "",
    )
    .replace(/\u2066([^\u2066\u2068\u2069]*)\u2069/g, "$1");
  return shorter === text ? text : withoutIsolated(shorter);
}

/** Pages that differ only in an id, a number or a day are one kind. */
function kindOf(address) {
  const { pathname, searchParams } = new URL(address, "http://reckon.invalid");
  const path = pathname.replace(/[0-9a-f-]{36}|\d+/g, "N").replace(/findings\/[^/]+/, "findings/N");
  return [path, searchParams.get("view"), path.endsWith("/worksheets") && searchParams.get("game")].join();
}

/** Visits one page of each kind that can be reached from `starts` and passes `isWanted`, and gives what is wrong on them. */
export async function faultsInArabic(page: Page, starts: string[], { isWanted = (_) => true, names = [] } = {}) {
  const queue = new Map(starts.map((start) => PREFIX + start).map((address) => [kindOf(address), address]));
  const faults = new Set<string>();
  for (const address of queue.values()) {
    await page.goto(address, { waitUntil: "networkidle" });
    const { texts, links, tooWide } = await page.evaluate(readPage);
    const fault = (what) => faults.add(`${kindOf(address)} ${what}`);
    if (tooWide) fault("scrolls sideways");
    for (const text of texts) {
      const ours = names
        .reduce((rest, name) => rest.replaceAll(name, ""), withoutIsolated(text))
        .replace(TIME_ZONE, "")
        .replace(LATIN, "");
      if (/[a-z0-9]/i.test(ours)) fault(`says "${text}"`);
    }
    for (const link of links) {
      if (!link.startsWith(PREFIX)) fault(`links to ${link}`);
      else if (!DOWNLOAD.test(link) && isWanted(link) && !queue.has(kindOf(link))) queue.set(kindOf(link), link);
    }
  }
  return { faults: [...faults], visited: queue.size };
}
