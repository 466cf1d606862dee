import type { ComponentProps, ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Panel } from "./panel";

const WORDS = wordsOf("localWarning");

/** It names no size of paper, so the printer's own is used. */
const PAPER = "@page { margin: 10mm } @media print { html { background: none } }";

export function Paper(): ReactNode {
  return <style>{PAPER}</style>;
}

interface SheetProps extends Pick<ComponentProps<"section">, "lang" | "dir"> {
  readonly label: string;
  /** In small print at the foot. */
  readonly foot: ReactNode;
  readonly children: ReactNode;
}

/**
 * One printed page: as wide as A4 allows, and as tall as Letter does. On a screen it is a preview of that page, so it
 * is black on white in either theme, and shrinks rather than wraps.
 */
export function Sheet({ label, foot, children, ...language }: SheetProps): ReactNode {
  return (
    <section
      aria-label={label}
      {...language}
      className="mx-auto box-content flex h-[256mm] w-[189mm] break-inside-avoid not-last:break-after-page flex-col bg-[#fff] not-print:p-[10mm] text-[11pt] text-ink leading-snug not-print:shadow-md [--color-ink:#000] [--color-soft:#555] not-print:max-[22.5rem]:[zoom:0.37] not-print:min-[22.5rem]:max-sm:[zoom:0.41] not-print:sm:max-lg:[zoom:0.74]"
    >
      {children}
      <p className="mt-auto shrink-0 truncate pt-[1mm] text-[8pt] text-soft">{foot}</p>
    </section>
  );
}

/** Ruled lines to write on, which fill the height that they are given. */
export function WritingLines({ count }: { readonly count: number }): ReactNode {
  return Array.from({ length: count }, (_, line) => (
    <div key={line} className="flex-1 border-[#999] border-b border-dotted" />
  ));
}

/** A card to cut out. Neighbours share a line, so one cut serves both. */
export function CutOut({ children }: { readonly children: ReactNode }): ReactNode {
  return <li className="relative -me-px -mb-px border border-soft border-dashed">{children}</li>;
}

/** For a printout whose `things` lead to an address that no other device can open. */
export function LocalWarning({
  things,
  url,
}: {
  readonly things: keyof typeof WORDS.titles;
  readonly url: URL;
}): ReactNode {
  return (
    <Panel look="notice" role="note" className="print:hidden">
      <h2 className="text-xl">{WORDS.titles[things]}</h2>
      <p>
        {WORDS.why({
          host: url.host,
          b: (host) => <strong>{host}</strong>,
          code: (code) => (
            <code dir="ltr" className="whitespace-nowrap">
              {code}
            </code>
          ),
        })}
      </p>
    </Panel>
  );
}

/** Splits what is printed into pages here, so that no browser has to choose where to break. */
export function inPages<Item>(items: readonly Item[], perPage: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / perPage) }, (_, page) =>
    items.slice(page * perPage, (page + 1) * perPage),
  );
}
