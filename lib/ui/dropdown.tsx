"use client";

import { ChevronDown } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { TAPPABLE } from "./chip";
import { classNames } from "./class-names";

interface DropdownProps {
  /** What the chip says. */
  readonly label: ReactNode;
  readonly children: ReactNode;
}

/**
 * A chip at the end of a row, with a panel of forms that opens over the page. Sending one closes it, and so do Escape
 * and a tap outside. It opens without JavaScript.
 */
export function Dropdown({ label, children }: DropdownProps): ReactNode {
  const details = useRef<HTMLDetailsElement>(null);

  useEffect(() => {
    const whole = details.current;
    if (!whole) return;
    const close = (): void => {
      if (whole.contains(document.activeElement)) whole.querySelector("summary")?.focus();
      whole.open = false;
    };
    const listening = new AbortController();
    const { signal } = listening;
    whole.addEventListener("submit", close, { signal });
    addEventListener("keydown", ({ key }: KeyboardEvent) => key === "Escape" && close(), { signal });
    for (const type of ["pointerdown", "focusin"]) {
      addEventListener(type, (event) => (whole.open &&= event.composedPath().includes(whole)), { signal });
    }
    return () => listening.abort();
  }, []);

  return (
    <details ref={details} className="group/dropdown ms-auto max-w-full sm:relative print:hidden">
      <summary
        className={classNames(
          TAPPABLE,
          "list-none whitespace-normal! group-open/dropdown:border-accent [&::-webkit-details-marker]:hidden",
        )}
      >
        {label}
        <ChevronDown className="group-open/dropdown:rotate-180" />
      </summary>
      {/* On a phone it spans the screen, wherever the chip has wrapped to. */}
      <div className="absolute z-30 mt-1.5 flex flex-col gap-3 rounded-2xl border-2 border-edge bg-surface p-4 shadow-lg max-sm:inset-x-3 sm:inset-e-0 sm:w-max sm:max-w-[calc(100vw-3rem)]">
        {children}
      </div>
    </details>
  );
}
