// Draws the icons in public/ from the monster. Run `npm run icons` after changing it, and commit them.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { renderToStaticMarkup } from "react-dom/server";
import { MonsterDrawing } from "@/lib/ui/monster-drawing";
import { findBrowser } from "./steps/browser.js";

const PUBLIC = join(import.meta.dirname, "..", "public");
const TINT = "#e9e0ff";
const FAVICON_SIZE = 48;

/** `share` is how much of the width the monster takes. Without a `corner` radius there is no background. */
function icon(share: number, corner?: number): string {
  return renderToStaticMarkup(
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200">
      <title>Reckon</title>
      {corner !== undefined && <rect width={200} height={200} rx={corner} fill={TINT} />}
      <g transform={`translate(100 100) scale(${share}) translate(-100 -103)`}>
        <MonsterDrawing mood="idle" text="" />
      </g>
    </svg>,
  );
}

/** An ICO file that holds one PNG: a 6-byte header, then a 16-byte entry. */
function ico(image: Buffer, size: number): Buffer {
  const header = Buffer.from([0, 0, 1, 0, 1, 0, size, size, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  header.writeUInt32LE(image.length, 14);
  return Buffer.concat([header, image]);
}

const browser = await chromium.launch({ executablePath: findBrowser() });
const page = await browser.newPage();

async function png(svg: string, size: number): Promise<Buffer> {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<body style="margin:0">${svg}`);
  return page.screenshot({ omitBackground: true });
}

const files = {
  "favicon.ico": ico(await png(icon(1.04), FAVICON_SIZE), FAVICON_SIZE),
  "icons/monster.svg": icon(1.04),
  "icons/any-192.png": await png(icon(0.86, 44), 192),
  "icons/any-512.png": await png(icon(0.86, 44), 512),
  // A launcher may crop to a circle four fifths as wide, and the horns must stay inside it.
  "icons/maskable-512.png": await png(icon(0.68, 0), 512),
  "icons/apple-touch-icon.png": await png(icon(0.82, 0), 180),
};
await browser.close();
for (const [name, content] of Object.entries(files)) writeFileSync(join(PUBLIC, name), content);
