import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { classAddress } from "@/lib/people/classes/pages";
import { localPath } from "@/lib/platform/language/local-path";
import { wordsOf } from "@/lib/platform/language/words";
import { type Scope, scopeQuery } from "@/lib/teaching/scope";
import { ChipButton } from "@/lib/ui/chip";
import { CONTROL } from "../screens/scope-form";

const WORDS = wordsOf("reportExport");

/** Downloads either table, for the days and game that the page shows. */
export function ExportForm({ scope }: { readonly scope: Scope }): ReactNode {
  return (
    <form aria-label={WORDS.form} className="flex flex-wrap gap-1.5 print:hidden">
      {[...scopeQuery(scope)].map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {(["pupils", "attempts"] as const).map((table) => (
        <ChipButton key={table} type="submit" formAction={localPath(classAddress(scope.taught.id, `export/${table}`))}>
          <Download /> {WORDS.download[table]}
        </ChipButton>
      ))}
      <select name="format" aria-label={WORDS.format} className={CONTROL}>
        <option value="xlsx">{WORDS.formats.xlsx}</option>
        <option value="csv">{WORDS.formats.csv}</option>
      </select>
    </form>
  );
}
