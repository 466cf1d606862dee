// The two fonts that every page fetches, cut down to the weights that Reckon uses. That nearly halves them.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ROOT } from "./run.js";

/** `app/fonts.ts` and `lib/ui/styles/fonts.css` declare the same weights. */
const WEIGHTS = { fredoka: 600, lexend: { min: 400, max: 700 } };
/** The entries in a font's name table that give its licence. */
const LICENCE_NAMES = [13, 14];

/**
 * Writes them into .fonts/.
 * @returns {Promise<void>}
 */
export async function writeFonts() {
  const { default: subsetFont } = await import("subset-font");
  await mkdir(join(ROOT, ".fonts"), { recursive: true });
  for (const [name, wght] of Object.entries(WEIGHTS)) {
    const whole = join(ROOT, `node_modules/@fontsource-variable/${name}/files/${name}-latin-wght-normal.woff2`);
    const options = { keepAllGlyphs: true, variationAxes: { wght }, preserveNameIds: LICENCE_NAMES };
    await writeFile(join(ROOT, ".fonts", `${name}.woff2`), await subsetFont(await readFile(whole), null, options));
  }
}
