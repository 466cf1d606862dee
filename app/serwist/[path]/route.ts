import { createSerwistRoute } from "@serwist/turbopack";
import { STORED_PAGES } from "@/lib/play/list";

export const { dynamic, dynamicParams, revalidate, generateStaticParams, GET } = createSerwistRoute({
  swSrc: "lib/play/device/service-worker/worker.ts",
  // Serwist's own patterns leave out fonts.
  globPatterns: [".next/static/**/*.{js,css,woff2}", "public/favicon.ico", "public/icons/*.{png,svg}"],
  useNativeEsbuild: true,
  esbuildOptions: {
    format: "iife",
    sourcemap: false,
    define: {
      STORED_PAGES: JSON.stringify(STORED_PAGES),
      "process.env.RECKON_BUILD": JSON.stringify(process.env.RECKON_BUILD),
    },
  },
});
