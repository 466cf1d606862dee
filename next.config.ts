import { withSerwist } from "@serwist/turbopack";
import type { NextConfig } from "next";
import { MOST_BODY_BYTES } from "./lib/operate/server/largest-body";
import { ENGLISH, LANGUAGES } from "./lib/platform/language/languages";
import { writeMessageTypes } from "./scripts/steps/catalogues.js";
import { readSources } from "./scripts/steps/imports.js";
import { findPageWords } from "./scripts/steps/page-words.js";

process.env.RECKON_BUILD ??= crypto.randomUUID();

writeMessageTypes();
const words = findPageWords(readSources());

/** Addresses that are not pages in English. Each is exact, or its first part would be taken for a language. */
const NOT_ENGLISH = [
  `(?:api|${LANGUAGES.map(({ id }) => id).join("|")})(?:/|$)`,
  "_next/static/",
  "serwist/sw\\.js$",
  "words/[^/]+/[^/]+\\.json$",
].join("|");

const developing = process.env.NODE_ENV === "development";

// Static pages cannot carry a nonce, so inline scripts are allowed; the linter bans dangerouslySetInnerHTML instead.
// Nothing here asks for HTTPS, since many school networks have none.
const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  // In development, React uses eval to rebuild the server's stack traces.
  `script-src 'self' 'unsafe-inline'${developing ? " 'unsafe-eval'" : ""}`,
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

const SECURITY_HEADERS = {
  "Content-Security-Policy": CONTENT_SECURITY_POLICY,
  "Cross-Origin-Resource-Policy": "same-origin",
  "Permissions-Policy": "camera=(self), microphone=(), geolocation=(), payment=(), usb=()",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
};

const config: NextConfig = {
  output: "standalone",
  env: {
    // Lets a page tell that the server has been rebuilt. Next reads this file in several processes, which must agree.
    RECKON_BUILD: process.env.RECKON_BUILD,
    RECKON_PAGE_WORDS: JSON.stringify(words.pages),
    RECKON_LATER_WORDS: JSON.stringify(words.later),
  },
  // It is in every page, where the service worker looks for it.
  generateBuildId: () => process.env.RECKON_BUILD ?? null,
  // Left to guess, Next takes any lock file in a parent folder for the root, and nests its output to match.
  outputFileTracingRoot: process.cwd(),
  serverExternalPackages: ["@electric-sql/pglite"],
  images: { unoptimized: true },
  poweredByHeader: false,
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // Fewer, larger scripts than by default: a page needs fewer requests, and they compress better.
    turbopackChunking: { minChunkSize: 50_000, maxMergeChunkSize: 150_000 },
    // Otherwise the server copies each static page into its own folder, which may be read-only, or be packed next.
    isrFlushToDisk: false,
    serverActions: { bodySizeLimit: MOST_BODY_BYTES },
  },
  // Types are checked in CI, and need not slow down a first start.
  typescript: { ignoreBuildErrors: true },
  // Every page is under `app/[language]`, but an address in English does not name its language.
  rewrites: async () => [
    { source: "/", destination: `/${ENGLISH.id}` },
    { source: `/:path((?!${NOT_ENGLISH}).+)`, destination: `/${ENGLISH.id}/:path` },
  ],
  headers: async () => [
    // Were the pattern to name a parameter, Next would parse each of these as a template, at every request.
    { source: "/(.*)", headers: Object.entries(SECURITY_HEADERS).map(([key, value]) => ({ key, value })) },
    // These hold nobody's data, so any site's pages may read them.
    { source: "/api/v1/(health|adsumudi)/:path*", headers: [{ key: "Access-Control-Allow-Origin", value: "*" }] },
  ],
};

export default withSerwist(config);
