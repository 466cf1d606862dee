import { createSerwistRoute } from "@serwist/turbopack";
import { STORED_PAGES } from "@/lib/play/list";

/** For `page-store.ts`. A page names its build's scripts, so every build makes every page stale. */
const STORED = JSON.stringify({
  build: process.env.RECKON_BUILD,
  pages: STORED_PAGES,
  sections: JSON.parse(process.env.RECKON_LATER_WORDS ?? "[]"),
});

export const { dynamic, dynamicParams, revalidate, generateStaticParams, GET } = createSerwistRoute({
  swSrc: "lib/play/device/service-worker/worker.ts",
  // Serwist's own patterns leave out fonts.
  globPatterns: [".next/static/**/*.{js,css,woff2}", "public/favicon.ico", "public/icons/*.{png,svg}"],
  useNativeEsbuild: true,
  esbuildOptions: { format: "iife", sourcemap: false, define: { STORED } },
});
