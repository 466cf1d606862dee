import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("app");

/** Together these are true from Safari 16.4 (`lh`), Chrome 111 (`color-mix`) and Firefox 128 (`rgb(from …)`). */
const NEW_ENOUGH = [
  "(height: 1lh)",
  "(color: color-mix(in srgb, red, red))",
  "((not (-moz-orient: inline)) or (color: rgb(from red r g b)))",
].join(" and ");

const PLAIN = { margin: 0, padding: 24, background: "#ffffff", color: "#000000", font: "20px/1.5 sans-serif" };

/** It shows unless the browser proves to be new enough, and needs neither the app's scripts nor its style sheet. */
export function OldBrowserNotice(): ReactNode {
  return (
    <>
      <style>{`@supports ${NEW_ENOUGH} { #old-browser { display: none } }`}</style>
      <p id="old-browser" style={PLAIN}>
        {WORDS.oldBrowser({ b: (words) => <strong>{words}</strong> })}
      </p>
    </>
  );
}
