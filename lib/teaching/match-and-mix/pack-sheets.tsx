import type { ReactNode } from "react";
import { PACK_NAMES, PACKS } from "@/lib/games/fraction-packs";
import { separator } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { MarkerDrawing } from "@/lib/play/match-and-mix/table/marker";
import { CardDrawing } from "@/lib/play/pictures/card-drawing";
import { Pick, Printout } from "@/lib/teaching/printout";
import { CutOut, inPages, Sheet } from "@/lib/ui/paper";

const WORDS = wordsOf("packSheets");

const CARDS_A_PAGE = 20;

export function PackSheets({ query }: { readonly query: URLSearchParams }): ReactNode {
  const chosen = PACK_NAMES.find((pack) => pack === query.get("pack"));
  const pages = (chosen ? [chosen] : PACK_NAMES).flatMap((pack) =>
    inPages(["marker" as const, ...PACKS[pack]], CARDS_A_PAGE).map((cards, index, all) => ({
      pack,
      cards,
      label: WORDS.page({ pack: WORDS.packs[pack], page: index + 1, pages: all.length }),
    })),
  );
  return (
    <Printout
      title={WORDS.title}
      about={WORDS.about({ pages: pages.length })}
      choices={
        <Pick
          label={WORDS.pack}
          name="pack"
          value={chosen ?? ""}
          options={[["", WORDS.all], ...PACK_NAMES.map((pack) => [pack, WORDS.packs[pack]] as const)]}
        />
      }
    >
      {pages.map(({ pack, cards, label }) => (
        <Sheet key={label} label={label} foot={`${WORDS.foot}${separator()}${label}`}>
          <ul className="grid grid-cols-[repeat(4,47mm)] justify-center">
            {cards.map((card) => (
              <CutOut key={card}>
                <div className="p-[2mm]">
                  {card === "marker" ? (
                    <div role="img" aria-label={WORDS.marker}>
                      <MarkerDrawing className="block w-full font-display font-semibold" />
                    </div>
                  ) : (
                    <CardDrawing card={card} />
                  )}
                </div>
                {/* So that packs that get muddled can be sorted again. */}
                <span className="absolute inset-e-[2mm] bottom-[1mm] text-[6pt] text-soft">{WORDS.packs[pack]}</span>
              </CutOut>
            ))}
          </ul>
        </Sheet>
      ))}
    </Printout>
  );
}
