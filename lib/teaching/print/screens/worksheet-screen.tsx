import type { ReactNode } from "react";
import { onlyThisComputer } from "@/lib/people/classes/pages";
import { wordsOf } from "@/lib/platform/language/words";
import { address } from "@/lib/platform/query";
import { titleOf } from "@/lib/play/list";
import { Pick, Printout } from "@/lib/teaching/printout";
import { ChipLink } from "@/lib/ui/chip";
import { LocalWarning } from "@/lib/ui/paper";
import type { DealtWorksheet } from "../worksheet";

const WORDS = wordsOf("worksheet");

interface WorksheetScreenProps {
  readonly worksheet: DealtWorksheet;
  readonly path: string;
  readonly query: URLSearchParams;
  readonly url: URL;
}

export function WorksheetScreen({ worksheet, path, query, url }: WorksheetScreenProps): ReactNode {
  const { practice, seed, about, choices, pages, isFixed, hasQrCodes } = worksheet;
  const keepsPractice = query.has("practice") && choices.every(({ name }) => name !== "practice");
  return (
    <Printout
      title={WORDS.title({ practice: titleOf(practice) })}
      about={`${about} ${WORDS.keepAddress}`}
      warning={hasQrCodes && onlyThisComputer(url) && <LocalWarning things="codes" url={url} />}
      actions={!isFixed && <ChipLink href={address(path, query, { seed: null })}>{WORDS.another}</ChipLink>}
      choices={
        <>
          {keepsPractice && <input type="hidden" name="practice" value={JSON.stringify(practice)} />}
          <input type="hidden" name="seed" value={seed} />
          {choices.map((choice) => (
            <Pick key={choice.name} {...choice} />
          ))}
        </>
      }
    >
      {pages}
    </Printout>
  );
}
