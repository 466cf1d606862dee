import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Link } from "./link";
import { TopBarEnd } from "./top-bar-end";

const WORDS = wordsOf("ui");

export interface TopBarProps {
  /** The page's one top heading. */
  readonly title: ReactNode;
  /** Where the arrow leads: home, unless given. */
  readonly back?: { readonly href: string; readonly label: string };
  readonly chips?: ReactNode;
}

/** `tabs` stand between the title and the chips. */
export function TopBar({
  title,
  back = { href: "/", label: WORDS.home },
  tabs,
  chips,
}: TopBarProps & { readonly tabs?: ReactNode }): ReactNode {
  return (
    <header className="flex shrink-0 flex-wrap items-center gap-y-1 lg:has-[nav]:flex-nowrap">
      <Link
        href={back.href}
        aria-label={back.label}
        className="-ms-3 grid size-11 shrink-0 place-items-center rounded-full hover:bg-ink/8 print:hidden"
      >
        <ChevronLeft className="size-6" strokeWidth={3} />
      </Link>
      <h1 className="me-2 text-xl tablet:text-2xl tight:max-[22.5rem]:me-0 tight:max-[22.5rem]:text-base short:[body:has([data-over-title])_&]:sr-only">
        {title}
      </h1>
      {tabs}
      <div className="ms-auto flex items-center justify-end gap-1.5 max-[22.5rem]:gap-0.5">
        {chips}
        <TopBarEnd />
      </div>
    </header>
  );
}
