/**
 * The Latin part of each font, which holds × ÷ and −. Next preloads them: a board is drawn only after its scripts have
 * run, which is late to start fetching a font.
 */
import localFont from "next/font/local";

const fredoka = localFont({
  src: "../node_modules/@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2",
  weight: "300 700",
  variable: "--font-fredoka",
  adjustFontFallback: false,
  declarations: [{ prop: "font-family", value: "Fredoka" }],
});

const lexend = localFont({
  src: "../node_modules/@fontsource-variable/lexend/files/lexend-latin-wght-normal.woff2",
  weight: "100 900",
  variable: "--font-lexend",
  adjustFontFallback: false,
  declarations: [{ prop: "font-family", value: "Lexend" }],
});

/** For the root element. */
export const FONTS = `${fredoka.variable} ${lexend.variable}`;
