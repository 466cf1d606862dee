import { Ellipsis } from "lucide-react";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { FOR_SCHOOLS } from "@/lib/platform/site";
import type { Link as GameLink } from "@/lib/play/descriptor";
import { pagesOfSite, TWINS } from "@/lib/play/device/service-worker/stored-pages";
import { GAMES, STORED_PAGES } from "@/lib/play/list";
import { Link } from "@/lib/ui/link";

const WORDS = wordsOf("home");
const WHO_WORDS = wordsOf("playerChips");

function forPlayers(): GameLink[] {
  return [
    ...GAMES.flatMap(({ links }) => links?.forPlayers ?? []),
    { href: "/leaderboards", label: WORDS.leaderboards },
  ];
}

function forGrownUps(): GameLink[] {
  return [
    { href: "/who", label: WHO_WORDS.players },
    { href: "/family", label: WORDS.family },
    { href: "/teach", label: WORDS.teach },
    ...GAMES.flatMap(({ links }) => links?.forTeachers ?? []),
    { href: "/privacy", label: WORDS.privacy },
  ];
}

function isOnSite({ href }: GameLink): boolean {
  return pagesOfSite(STORED_PAGES).includes(href) || TWINS.has(href);
}

/** The ways from the home page that are not games. The browser opens the list, so it needs no script. */
export function HomeLinks({ hasServer }: { readonly hasServer: boolean }): ReactNode {
  const shown = (link: GameLink): boolean => hasServer || isOnSite(link);
  const forSchools = hasServer ? [] : [{ href: FOR_SCHOOLS, label: WORDS.schools }];
  return (
    <details className="group">
      {/* While the list is open, the summary's shade covers the page, so a tap anywhere else closes it. */}
      <summary className="flex min-h-11 cramped:flex-wrap items-center justify-center gap-x-2 rounded-xl text-sm before:inset-0 before:z-40 before:hidden before:bg-edge/40 hover:bg-ink/8 group-open:before:fixed group-open:before:block tablet:text-base tight:gap-x-1 tight:text-xs [&::-webkit-details-marker]:hidden">
        <Ellipsis className="size-[1.3em] shrink-0 text-accent" />
        <span className="font-semibold">{WORDS.more}</span> <span className="text-soft">{WORDS.moreHolds}</span>
      </summary>
      <div className="piece fixed inset-e-3 bottom-16 z-40 flex max-h-[calc(100dvh-5rem)] gap-x-1 overflow-y-auto rounded-3xl bg-surface p-2 text-ink max-sm:inset-s-3 tablet:inset-e-[max(1.5rem,50vw-38.5rem)] tablet:bottom-20">
        <LinkList title={WORDS.forPlayers} links={forPlayers().filter(shown)} />
        <LinkList title={WORDS.forGrownUps} links={[...forGrownUps().filter(shown), ...forSchools]} />
      </div>
    </details>
  );
}

function LinkList({ title, links }: { readonly title: string; readonly links: readonly GameLink[] }): ReactNode {
  return (
    <div className="flex-auto">
      <h2 className="px-2 pt-2 pb-1 font-medium font-sans text-sm text-soft sm:px-4">{title}</h2>
      <ul>
        {links.map(({ href, label }) => (
          <li key={href}>
            <Link
              href={href}
              className="flex min-h-11 items-center rounded-2xl px-2 font-display font-semibold leading-none hover:bg-tint sm:px-4 sm:text-xl"
            >
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
