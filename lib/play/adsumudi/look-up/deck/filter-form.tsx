import type { ReactNode } from "react";
import { STARS } from "@/lib/games/adsumudi/card";
import { localPath } from "@/lib/platform/language/local-path";
import { wordsOf } from "@/lib/platform/language/words";
import { textIn } from "@/lib/platform/query";
import { Button } from "@/lib/ui/button";
import { Choice } from "@/lib/ui/choice";
import { Field } from "@/lib/ui/field";
import { Stars } from "@/lib/ui/stars";
import { inOwnDigits } from "../bad-input";
import type { FilterReading } from "./filter";

const WORDS = wordsOf("cardDeck");

const BOXES = ["target", "number"] as const;

export function FilterForm({
  query,
  filter,
  mistakes,
}: FilterReading & { readonly query: URLSearchParams }): ReactNode {
  return (
    <form
      action={localPath("/cards")}
      aria-label={WORDS.filter}
      className="grid grid-cols-[1fr_1fr_auto] cramped:flex cramped:flex-col cramped:items-stretch items-start gap-3 md:grid-cols-[3fr_1fr_1fr_auto]"
    >
      <div className="col-span-3 md:col-span-1">
        <Choice<number | "">
          legend={WORDS.stars}
          name="stars"
          value={filter.stars ?? ""}
          options={[
            { value: "", label: WORDS.any },
            ...STARS.map((value) => ({ value, label: <Stars count={value} /> })),
          ]}
        />
        {mistakes.stars && <p className="mt-1.5 text-bad text-sm">{mistakes.stars}</p>}
      </div>
      {BOXES.map((name) => (
        <Field
          key={name}
          label={WORDS.boxes[name]}
          name={name}
          inputMode="numeric"
          autoComplete="off"
          placeholder={WORDS.any}
          defaultValue={inOwnDigits(textIn(query, name))}
          error={mistakes[name]}
        />
      ))}
      <Button type="submit" tone="main" size="small" className="mt-6.5">
        {WORDS.show}
      </Button>
    </form>
  );
}
