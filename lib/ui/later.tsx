import { type ReactNode, useDeferredValue } from "react";

/**
 * Draws its children just after what is around them, in slices, so that a cheap tablet answers the tap first. The server
 * does not draw them, so keep their place for them.
 */
export function Later({ children }: { readonly children: ReactNode }): ReactNode {
  return useDeferredValue(true, false) && children;
}
