import { Languages } from "lucide-react";
import type { ReactNode } from "react";
import { currentLanguage } from "#reader";
import { directionOf, LANGUAGES, ownName, tagOf } from "@/lib/platform/language/languages";
import { wordsOf } from "@/lib/platform/language/words";
import { TAPPABLE } from "@/lib/ui/chip";
import { classNames } from "@/lib/ui/class-names";
import { LanguageButton } from "./language-button";

const WORDS = wordsOf("languageChooser");

/** For the end of a page's header. The browser opens the list, so only its buttons need a script. */
export function LanguageChooser(): ReactNode {
  return (
    <details className="group/languages relative shrink-0 print:hidden">
      {/* While the list is open, the summary's shade covers the page, so a tap anywhere else closes it. */}
      <summary className="flex rounded-full before:inset-0 before:z-40 before:hidden before:bg-edge/40 group-open/languages:before:fixed group-open/languages:before:block [&::-webkit-details-marker]:hidden">
        <span className={classNames(TAPPABLE, "px-0!")}>
          <Languages />
          <span className="sr-only">{WORDS.title}</span>
        </span>
      </summary>
      <div className="piece absolute inset-e-0 top-full z-40 mt-1 flex w-64 max-w-[calc(100vw-2rem)] flex-col gap-1.5 rounded-3xl bg-surface p-3 text-ink">
        {LANGUAGES.map((language) => (
          <LanguageButton
            key={language.id}
            language={language}
            lang={tagOf(language)}
            dir={directionOf(language)}
            aria-current={language.id === currentLanguage().id || undefined}
            className={classNames(TAPPABLE, "text-base!")}
          >
            {ownName(language)}
          </LanguageButton>
        ))}
        <p className="px-1 pt-1 text-soft text-xs">{WORDS.unchecked}</p>
      </div>
    </details>
  );
}
