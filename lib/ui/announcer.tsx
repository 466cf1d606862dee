import type { ReactNode } from "react";

/** Tells a screen reader what has just happened, each time its words change. Keep it mounted: a new one is silent. */
export function Announcer({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div role="status" className="sr-only">
      {children}
    </div>
  );
}
