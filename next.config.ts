import { withSerwist } from "@serwist/turbopack";
import type { NextConfig } from "next";
import { MOST_BODY_BYTES } from "./lib/operate/server/bad-requests";

process.env.RECKON_BUILD ??= crypto.randomUUID();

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
  // Lets a page tell that the server has been rebuilt. Next reads this file in several processes, which must agree.
  env: { RECKON_BUILD: process.env.RECKON_BUILD },
  // Left to guess, Next takes any lock file in a parent folder for the root, and nests its output to match.
  outputFileTracingRoot: process.cwd(),
  serverExternalPackages: ["@electric-sql/pglite"],
  images: { unoptimized: true },
  poweredByHeader: false,
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // Otherwise the server copies each static page into its own folder, which may be read-only, or be packed next.
    isrFlushToDisk: false,
    serverActions: { bodySizeLimit: MOST_BODY_BYTES },
  },
  // Types are checked in CI, and need not slow down a first start.
  typescript: { ignoreBuildErrors: true },
  headers: async () => [
    // Were the pattern to name a parameter, Next would parse each of these as a template, at every request.
    { source: "/(.*)", headers: Object.entries(SECURITY_HEADERS).map(([key, value]) => ({ key, value })) },
    // These hold nobody's data, so any site's pages may read them.
    { source: "/api/v1/(health|adsumudi)/:path*", headers: [{ key: "Access-Control-Allow-Origin", value: "*" }] },
    // Otherwise a caching proxy may keep the service worker for a year, and no device would hear of a new version.
    { source: "/serwist/:path", headers: [{ key: "Cache-Control", value: "no-cache" }] },
  ],
};

export default withSerwist(config);
