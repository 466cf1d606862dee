import { CalendarDays } from "lucide-react";
import type { ReactNode } from "react";
import { FAMILIES } from "@/lib/games/list";
import { shortDays } from "@/lib/platform/day-words";
import { separator } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { gameOf } from "@/lib/play/list";
import type { Scope } from "@/lib/teaching/scope";
import { ChipButton } from "@/lib/ui/chip";
import { Dropdown } from "@/lib/ui/dropdown";
import { QueryForm } from "@/lib/ui/teacher-navigation";

const WORDS = wordsOf("reportScope");

/** What an address says of how a report is shown. It holds for other days too. */
const SHOWING = ["view", "skill", "sort", "order"];

const LABEL = "flex max-w-full flex-col gap-0.5 text-soft text-xs";
export const CONTROL = "min-h-11 max-w-full rounded-xl border-2 border-line bg-surface px-2 text-ink text-sm";

interface ScopeFormProps {
  readonly scope: Scope;
  /** The way to download what is shown. */
  readonly download?: ReactNode;
}

/** Any range of days, and any game, behind a chip that sums them up. */
export function ScopeForm({ scope: { days, family }, download }: ScopeFormProps): ReactNode {
  const label = (
    <>
      <CalendarDays className="max-sm:hidden" />
      {shortDays(days.first, days.last)}
      {separator()}
      {family ? gameOf(family).name : WORDS.allGames}
      {download && `${separator()}${WORDS.download}`}
    </>
  );
  return (
    <Dropdown label={label}>
      <QueryForm aria-label={WORDS.form} keeps={SHOWING} className="flex flex-wrap items-end gap-2">
        <label className={LABEL}>
          {WORDS.from}
          <input type="date" name="from" required defaultValue={days.first} className={CONTROL} />
        </label>
        <label className={LABEL}>
          {WORDS.to}
          <input type="date" name="to" required defaultValue={days.last} className={CONTROL} />
        </label>
        <label className={LABEL}>
          {WORDS.game}
          <select name="game" defaultValue={family ?? ""} className={CONTROL}>
            <option value="">{WORDS.allGames}</option>
            {FAMILIES.map((each) => (
              <option key={each} value={each}>
                {gameOf(each).name}
              </option>
            ))}
          </select>
        </label>
        <ChipButton type="submit">{WORDS.show}</ChipButton>
      </QueryForm>
      {download && <div className="border-line border-t pt-3">{download}</div>}
    </Dropdown>
  );
}
