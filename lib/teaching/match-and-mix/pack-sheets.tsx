import type { ReactNode } from "react";
import { PACK_NAMES, PACKS, type Pack } from "@/lib/games/fraction-packs";
import { MarkerDrawing } from "@/lib/play/match-and-mix/table/marker";
import { CardDrawing } from "@/lib/play/pictures/card-drawing";
import { Pick, Printout } from "@/lib/teaching/printout";
import { amount } from "@/lib/ui/amount";
import { CutOut, inPages, Sheet } from "@/lib/ui/paper";

const CARDS_A_PAGE = 20;
const NAMES: Readonly<Record<Pack, string>> = { parts: "Parts", equivalents: "Equivalents", decimals: "Decimals" };

export function PackSheets({ query }: { readonly query: URLSearchParams }): ReactNode {
  const chosen = PACK_NAMES.find((pack) => pack === query.get("pack"));
  const pages = (chosen ? [chosen] : PACK_NAMES).flatMap((pack) =>
    inPages(["marker" as const, ...PACKS[pack]], CARDS_A_PAGE).map((cards, index, all) => ({
      pack,
      cards,
      label: `${NAMES[pack]}, page ${index + 1} of ${all.length}`,
    })),
  );
  return (
    <Printout
      title="Match and Mix packs"
      about={`${amount(pages.length, "page")} of A4 or Letter. A pack, with its marker, serves 2 to 5 players. Piles lie face down, so use thick paper. Cut along the dashed lines.`}
      choices={
        <Pick
          label="Pack"
          name="pack"
          value={chosen ?? ""}
          options={[["", "All three"], ...PACK_NAMES.map((pack) => [pack, NAMES[pack]] as const)]}
        />
      }
    >
      {pages.map(({ pack, cards, label }) => (
        <Sheet key={label} label={label} foot={`Reckon · Match and Mix, a game by Richard Skemp · ${label}`}>
          <ul className="grid grid-cols-[repeat(4,47mm)] justify-center">
            {cards.map((card) => (
              <CutOut key={card}>
                <div className="p-[2mm]">
                  {card === "marker" ? (
                    <div role="img" aria-label="The marker: rows match, and columns mix">
                      <MarkerDrawing className="block w-full font-display font-semibold" />
                    </div>
                  ) : (
                    <CardDrawing card={card} />
                  )}
                </div>
                {/* So that packs that get muddled can be sorted again. */}
                <span className="absolute inset-e-[2mm] bottom-[1mm] text-[6pt] text-soft">{NAMES[pack]}</span>
              </CutOut>
            ))}
          </ul>
        </Sheet>
      ))}
    </Printout>
  );
}
