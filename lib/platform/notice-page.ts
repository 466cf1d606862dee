/** A page for when the app cannot draw one. It needs nothing else from the server, which may not be ready to give it. */
import { readFileSync } from "node:fs";
import { currentLanguage } from "#reader";
import { directionOf, tagOf } from "./language/languages";
import { localPath } from "./language/local-path";
import { wordsOf } from "./language/words";

const WORDS = wordsOf("notices");

export interface Notice {
  readonly title: string;
  readonly message: string;
  /** It loads itself again until there is something better to show, and so needs no way on. */
  readonly retries?: boolean;
  /** The path on this site that could not be shown. It goes back there after a while, or when asked. */
  readonly retryAt?: string;
}

const RETRY_SECONDS = "2";
/** Long enough to read the page. */
const GO_BACK_SECONDS = 15;

/** The colours are those of `lib/ui/styles/tokens.css`, and a test holds them so. */
const STYLE = `
:root { color-scheme: light dark; --color-paper: #fbf5e9; --color-ink: #2a2140; --color-soft: #625a78;
  --color-edge: #2a2140; --color-yellow: #ffc933; --color-on-yellow: #2a2140; }
@media (prefers-color-scheme: dark) {
  :root { --color-paper: #1e1833; --color-ink: #fbf5e9; --color-soft: #c9c1e0; --color-edge: #0b0716; }
}
body { margin: 0; min-height: 100dvh; display: grid; place-items: center; background: var(--color-paper);
  color: var(--color-ink); font: 1.125rem/1.5 ui-rounded, system-ui, sans-serif; text-align: center; }
main { max-width: 28rem; padding: 1.5rem; text-wrap: balance; }
img { width: min(13rem, 40vmin); aspect-ratio: 1; }
h1 { margin: 0.5rem 0; font-size: 1.875rem; line-height: 1.2; }
p { margin: 0; color: var(--color-soft); }
a { display: inline-block; margin: 1.5rem 0.25rem 0; padding: 0.625rem 1.25rem; border: 2px solid var(--color-edge);
  border-radius: 1rem; box-shadow: 0 4px var(--color-edge); background: var(--color-yellow);
  color: var(--color-on-yellow); font-weight: 600; text-decoration: none; }
a + a { background: none; color: inherit; }`;

let monster: string | undefined;

export function noticePage({ title, message, retries, retryAt }: Notice): {
  headers: Record<string, string>;
  html: string;
} {
  // From the working folder: the project's in development, and the build's under `reckon`.
  monster ??= `data:image/svg+xml;base64,${readFileSync("public/icons/monster.svg", "base64")}`;
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'",
    ...(retries && { Refresh: RETRY_SECONDS }),
    ...(retryAt && { Refresh: `${GO_BACK_SECONDS}; url=${localPath(retryAt)}` }),
  };
  const language = currentLanguage();
  const html = `<!doctype html>
<html lang="${tagOf(language)}" dir="${directionOf(language)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${asText(title)}</title>
<link rel="icon" href="${monster}">
<style>${STYLE}</style>
<main>
<img src="${monster}" alt="">
<h1>${asText(title)}</h1>
<p>${asText(message)}</p>
${retryAt ? link(retryAt, WORDS.tryAgain) : ""}
${retries ? "" : link("/", WORDS.goToGames)}
</main>
</html>`;
  return { headers, html };
}

function link(path: string, words: string): string {
  return `<a href="${asText(localPath(path))}">${asText(words)}</a>`;
}

export function asText(words: string): string {
  return words.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}
