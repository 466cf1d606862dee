import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import { CARD_LIMITS } from "@/lib/games/adsumudi/card";
import { LEVELS } from "@/lib/games/level";
import { plainDigits } from "@/lib/math/digits";
import { localPath } from "@/lib/platform/language/local-path";

import { wordsOf } from "@/lib/platform/language/words";
import { textIn } from "@/lib/platform/query";
import { LEVEL_NAMES } from "@/lib/play/boards/table/names";
import { Button } from "@/lib/ui/button";
import { Choice } from "@/lib/ui/choice";
import { Field } from "@/lib/ui/field";
import { Monster } from "@/lib/ui/monster";
import { Panel } from "@/lib/ui/panel";
import { CardFace } from "../../card-face";
import { levelCount } from "../../level-words";
import { inOwnDigits } from "../bad-input";
import { levelIn } from "../query";
import { boxesIn, type FormProblem } from "../request";
import { OwnDeckNote } from "./own-deck-note";

const WORDS = wordsOf("lookUp");

const BOX =
  "pointer-events-auto size-full min-w-0 text-center font-display font-semibold focus:placeholder:text-transparent";
const DIGITS = { inputMode: "numeric", autoComplete: "off", placeholder: "?" } as const;

interface CardFormProps {
  readonly query: URLSearchParams;
  readonly mistake: FormProblem | null;
}

/** A blank card to fill in. The server judges what is typed, so every box takes any text and gives it back. */
export function CardForm({ query, mistake }: CardFormProps): ReactNode {
  const level = levelIn(query);
  const faulty = (wrong: boolean): object => (wrong ? { "aria-invalid": true, "aria-describedby": "mistake" } : {});
  return (
    <div className="grid wide:grid-cols-2 wide:grid-rows-[1fr_auto_auto_1fr] gap-x-12 gap-y-3">
      <form action={localPath("/solve")} aria-label={WORDS.anyCard} className="contents">
        <div className="wide:col-start-2 wide:row-start-1 self-end">
          <h2 className="wide:block hidden text-4xl">{WORDS.stuck}</h2>
          {mistake && mistake.field !== "card" ? (
            <p id="mistake" role="alert" className="wide:mt-2 font-medium text-bad text-sm sm:text-lg">
              {mistake.message}
            </p>
          ) : (
            <p className="wide:mt-2 text-sm text-soft sm:text-lg">{WORDS.copyIn}</p>
          )}
        </div>
        <CardFace
          // The monster's square laps over the lower boxes, and must not take their taps.
          className="pointer-events-none wide:col-start-1 wide:row-span-4 wide:row-start-1 mx-auto aspect-square w-full max-w-[max(18rem,54dvh)] wide:max-w-[max(18rem,82dvh)]"
          centreLast
          places={boxesIn(query, CARD_LIMITS.mostNumbers).map((text, place) => (
            <input
              key={place}
              name="numbers"
              aria-label={WORDS.number({ place: place + 1 })}
              defaultValue={inOwnDigits(text)}
              className={`${BOX} piece focus:chosen rounded-full bg-surface placeholder:text-soft/50 aria-invalid:border-bad aria-invalid:border-dashed aria-invalid:text-bad`}
              {...DIGITS}
              {...faulty(mistake?.field === "numbers" && plainDigits(text).includes(mistake.text ?? ""))}
            />
          ))}
          centre={
            <Monster label={null} mood={mistake ? "shrug" : "hungry"}>
              <input
                name="target"
                aria-label={WORDS.target}
                defaultValue={inOwnDigits(textIn(query, "target"))}
                className={`${BOX} min-h-11 rounded-2xl text-[1.15em] placeholder:text-[#fff]/60 focus-visible:outline-yellow focus-visible:outline-offset-0 aria-invalid:outline-dashed aria-invalid:outline-3 aria-invalid:outline-yellow`}
                {...DIGITS}
                {...faulty(mistake?.field === "target")}
              />
            </Monster>
          }
        />
        <div className="wide:col-start-2 flex flex-col gap-3 wide:gap-5">
          <Choice
            legend={WORDS.level}
            name="level"
            value={typeof level === "string" ? level : "easy"}
            options={LEVELS.map((value) => ({ value, label: LEVEL_NAMES[value], note: levelCount(value) }))}
          />
          <Button type="submit" tone="main">
            <Lightbulb /> {WORDS.getHints}
          </Button>
        </div>
      </form>
      <Panel className="wide:col-start-2 mt-5 flex flex-col gap-3">
        <form action={localPath("/solve")} aria-label={WORDS.deckCard} className="flex items-start gap-3">
          <Field
            label={WORDS.cardId}
            name="card"
            inputMode="numeric"
            autoComplete="off"
            autoFocus={mistake?.field === "card"}
            defaultValue={textIn(query, "card")}
            error={mistake?.field === "card" && mistake.message}
            className="flex-1"
          />
          <Button type="submit" size="small" className="mt-6.5">
            {WORDS.find}
          </Button>
        </form>
        <OwnDeckNote />
      </Panel>
    </div>
  );
}
