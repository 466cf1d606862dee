import type { ReactNode } from "react";
import { maths } from "@/lib/platform/language/notation";

/** An equation that wraps between its brackets. It wraps inside a pair only when that pair alone is wider than a line. */
export function Equation({ children: text }: { readonly children: string }): ReactNode {
  return (
    <span dir="ltr">
      {splitAtBrackets(text).map((part, index) =>
        part.startsWith("(") ? (
          <span key={index} className="inline-block">
            {maths(part)}
          </span>
        ) : (
          maths(part)
        ),
      )}
    </span>
  );
}

/** Each outermost pair of brackets, and the text between them, in order. */
function splitAtBrackets(text: string): string[] {
  const cuts = [0];
  let depth = 0;
  for (const { 0: bracket, index } of text.matchAll(/[()]/g)) {
    if (bracket === "(" && depth++ === 0) cuts.push(index);
    if (bracket === ")" && --depth === 0) cuts.push(index + 1);
  }
  return cuts.map((cut, order) => text.slice(cut, cuts[order + 1]));
}
