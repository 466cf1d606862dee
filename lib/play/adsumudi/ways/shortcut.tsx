import type { ReactNode } from "react";
import { KeyCap } from "@/lib/ui/key-cap";

// Not translated: keys keep their Latin names.
export const ENTER_KEY = "Enter";

/** A button's key, shown inside it wherever there may be a keyboard. It is no part of the button's name. */
export function Shortcut({ children }: { readonly children: string }): ReactNode {
  return (
    <KeyCap aria-hidden className="pointer-coarse:hidden text-[0.75em] max-md:hidden">
      {children}
    </KeyCap>
  );
}
