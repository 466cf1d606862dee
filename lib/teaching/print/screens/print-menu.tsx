import { House, type LucideIcon, PencilLine, QrCode } from "lucide-react";
import type { ReactNode } from "react";
import { FAMILIES, type Family } from "@/lib/games/list";
import { classAddress } from "@/lib/people/classes/pages";
import { wordsOf } from "@/lib/platform/language/words";
import { address } from "@/lib/platform/query";
import { gameOf } from "@/lib/play/list";
import type { PrintoutLink } from "@/lib/teaching/descriptor";
import { PRACTICE_FORMS, TEACHING } from "@/lib/teaching/list";
import { worksheetAddress } from "@/lib/teaching/worksheet-address";
import { Link } from "@/lib/ui/link";

const WORDS = wordsOf("printMenu");

/** The printout that a link to the Print page has in mind, if it has one. */
export function printoutFor(classId: string, query: URLSearchParams): string | null {
  if (query.has("practice") || query.has("level")) return address(classAddress(classId, "print/worksheets"), query);
  return query.has("pupils") ? address(classAddress(classId, "print/parents"), query) : null;
}

interface Offer {
  readonly href: string;
  readonly Icon: LucideIcon;
  readonly title: string;
  readonly about: string;
  readonly game?: Family;
}

export function PrintMenu({ classId }: { readonly classId: string }): ReactNode {
  const offer = (link: PrintoutLink, game?: Family): Offer => ({
    ...link,
    href: classAddress(classId, link.path),
    game,
  });
  const worksheets = PRACTICE_FORMS.flatMap(({ usual: { practice }, worksheet }): Offer[] => {
    const [href, title] = [worksheetAddress(classId, practice), WORDS.sheet({ game: gameOf(practice.game).name })];
    return href && worksheet ? [{ href, Icon: PencilLine, title, about: worksheet.about, game: practice.game }] : [];
  });
  const forTheClass = [
    offer({ path: "print/parents", Icon: House, ...WORDS.parents }),
    offer({ path: "cards", Icon: QrCode, ...WORDS.signIn }),
  ];
  const cutOuts = FAMILIES.flatMap((family) => TEACHING[family].printouts?.map((link) => offer(link, family)) ?? []);
  return (
    <>
      <div className="grid gap-x-3 gap-y-5 lg:grid-cols-2">
        <Offers title={WORDS.worksheets} offers={worksheets} wide />
        <Offers title={WORDS.forTheClass} offers={forTheClass} />
        <Offers title={WORDS.cutOuts} offers={cutOuts} />
      </div>
      <p className="text-sm text-soft">{WORDS.note}</p>
    </>
  );
}

interface OffersProps {
  readonly title: string;
  readonly offers: readonly Offer[];
  readonly wide?: boolean;
}

function Offers({ title, offers, wide }: OffersProps): ReactNode {
  return (
    <section data-wide={wide} className="group flex flex-col gap-2 lg:data-wide:col-span-2">
      <h2 className="text-2xl">{title}</h2>
      <ul className="grid grow gap-3 sm:grid-cols-2 lg:group-data-wide:grid-cols-4">
        {offers.map(({ href, Icon, title, about, game }) => (
          <li key={href} data-game={game}>
            <Link
              href={href}
              className="flex h-full gap-3 rounded-2xl border-2 border-line bg-surface p-3.5 transition hover:border-accent"
            >
              <Icon className="size-11 shrink-0 rounded-xl bg-tint p-2.5 text-accent" />
              <div className="min-w-0">
                <h3 className="text-lg leading-tight">{title}</h3>
                <p className="mt-1 text-sm text-soft">{about}</p>
              </div>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
