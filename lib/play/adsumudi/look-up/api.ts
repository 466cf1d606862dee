import { checkText } from "@/lib/games/adsumudi/check";
import { printExpression } from "@/lib/math/print";
import { textIn } from "@/lib/platform/query";
import { type BadInput, explain } from "./bad-input";
import { lookUp, published } from "./look-up";
import { cardIn, levelIn } from "./query";

export function answerSolve(query: URLSearchParams): Response {
  const reading = cardIn(query);
  return reading.ok ? Response.json(published(lookUp(reading.card))) : refuse(explain(reading.problem));
}

export function answerCheck(query: URLSearchParams): Response {
  const reading = cardIn(query);
  if (!reading.ok) return refuse(explain(reading.problem));
  const level = levelIn(query);
  if (typeof level !== "string") return refuse(level);
  if (!query.has("expression")) {
    // Not translated: only the JSON API says it.
    return refuse({ code: "expression-missing", message: "The expression is missing. It is the answer to check." });
  }

  // A query's + is a space. It is never taken for a plus, since "1 5" is sent in just the same way and is no answer.
  const verdict = checkText(reading.card, level, textIn(query, "expression"));
  if (verdict.ok) return Response.json({ ok: true });
  const wrong = verdict.reason === "wrong-value" ? verdict.wrongStep : undefined;
  const wrongStep = wrong && {
    step: printExpression(wrong.step),
    value: wrong.value,
    said: printExpression(wrong.said),
  };
  return Response.json({ ok: false, reason: verdict.reason, wrongStep });
}

function refuse(error: BadInput): Response {
  return Response.json({ error }, { status: 400 });
}
