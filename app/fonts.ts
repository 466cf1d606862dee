/**
 * The Latin part of each font, which holds × ÷ and −, as `scripts/steps/fonts.js` writes it. Next preloads them: a board
 * is drawn only after its scripts have run, which is late to start fetching a font.
 */
import localFont from "next/font/local";

const fredoka = localFont({
  src: "../.fonts/fredoka.woff2",
  weight: "600",
  variable: "--font-fredoka",
  adjustFontFallback: false,
  declarations: [{ prop: "font-family", value: "Fredoka" }],
});

const lexend = localFont({
  src: "../.fonts/lexend.woff2",
  weight: "400 700",
  variable: "--font-lexend",
  adjustFontFallback: false,
  declarations: [{ prop: "font-family", value: "Lexend" }],
});

/** For the root element. */
export const FONTS = `${fredoka.variable} ${lexend.variable}`;
