"use client";

import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import { currentLanguage } from "#reader";
import { classNames } from "./class-names";
import { Link } from "./link";

const TAB =
  "flex min-h-11 min-w-11 shrink-0 items-center justify-center whitespace-nowrap text-soft -outline-offset-3 hover:text-ink aria-[current]:font-semibold aria-[current]:text-ink";

const LOOKS = {
  /** The pages of a place, such as a class. */
  pages: {
    row: "gap-x-4 sm:gap-x-6",
    tab: "border-transparent border-y-3 forced-colors:border-t-[Canvas] forced-colors:not-aria-[current]:border-b-[Canvas] aria-[current]:border-b-accent",
  },
  /** The views of one page. */
  views: {
    row: "gap-x-1",
    tab: "rounded-full px-4 text-sm hover:bg-ink/8 aria-[current]:bg-tint forced-colors:aria-[current]:border-2",
  },
} as const;

interface TabsProps {
  /** For a screen reader. */
  readonly label: string;
  readonly tabs: readonly { readonly label: string; readonly href: string; readonly current: boolean }[];
  readonly look?: keyof typeof LOOKS;
  readonly className?: string;
}

/**
 * Links on one line, of which one is current. Where they do not fit, the line slides: it opens with the current one in
 * sight, and has an arrow at each end that hides more.
 */
export function Tabs({ label, tabs, look = "views", className }: TabsProps): ReactNode {
  const row = useRef<HTMLDivElement>(null);
  const [hidden, setHidden] = useState({ before: false, after: false });
  const current = tabs.findIndex((tab) => tab.current);

  const measure = useCallback(() => {
    if (!row.current) return;
    const { scrollLeft, scrollWidth, clientWidth } = row.current;
    // From right to left, it runs below zero.
    const slid = Math.abs(scrollLeft);
    setHidden({ before: slid > 1, after: slid + clientWidth < scrollWidth - 1 });
  }, []);

  useEffect(() => {
    const line = row.current;
    if (!line) return;
    const observer = new ResizeObserver(() => {
      // Not `scrollIntoView`, which would move the page too.
      const tab = line.querySelectorAll("a")[current];
      if (tab) line.scrollLeft = tab.offsetLeft - (line.clientWidth - tab.offsetWidth) / 2;
      measure();
    });
    // The tabs too, since they change width when their font arrives.
    for (const element of [line, ...line.children]) observer.observe(element);
    return () => observer.disconnect();
  }, [current, measure]);

  const onward = currentLanguage().rightToLeft ? -1 : 1;
  const slide = (way: -1 | 1): void => row.current?.scrollBy({ left: (way * onward * row.current.clientWidth) / 2 });
  return (
    <nav aria-label={label} className={classNames("relative min-w-0 print:hidden", className)}>
      <div
        ref={row}
        onScroll={measure}
        className={classNames(
          "relative flex scroll-px-11 flex-nowrap overflow-x-auto [scrollbar-width:none] [&::-webkit-scrollbar]:hidden",
          LOOKS[look].row,
        )}
      >
        {tabs.map((tab) => (
          <Link
            key={tab.href}
            href={tab.href}
            aria-current={tab.current ? "page" : undefined}
            className={classNames(TAB, LOOKS[look].tab)}
          >
            {tab.label}
          </Link>
        ))}
      </div>
      {hidden.before && (
        <Arrow className="inset-s-0 justify-items-start bg-linear-to-r rtl:bg-linear-to-l" onClick={() => slide(-1)}>
          <ChevronLeft className="size-5" strokeWidth={3} />
        </Arrow>
      )}
      {hidden.after && (
        <Arrow className="inset-e-0 justify-items-end bg-linear-to-l rtl:bg-linear-to-r" onClick={() => slide(1)}>
          <ChevronRight className="size-5" strokeWidth={3} />
        </Arrow>
      )}
    </nav>
  );
}

interface ArrowProps {
  readonly className: string;
  readonly onClick: () => void;
  readonly children: ReactNode;
}

/** For a finger or a mouse. A keyboard and a screen reader reach every tab without it. */
function Arrow({ className, ...button }: ArrowProps): ReactNode {
  return (
    <button
      type="button"
      aria-hidden
      tabIndex={-1}
      data-repeats=""
      className={classNames("absolute inset-y-0 grid w-11 items-center from-50% from-paper text-accent", className)}
      {...button}
    />
  );
}
