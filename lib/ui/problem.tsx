import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";

/** Why something was not done. It is read out when it appears, and takes no room until then. */
export function Problem({ children }: { readonly children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <p role="alert" className="flex items-start gap-2 text-bad">
      <CircleAlert className="mt-0.5 size-5 shrink-0" />
      <span className="min-w-0 break-words">{children}</span>
    </p>
  );
}
