import type { ReactNode } from "react";
import { Panel } from "@/lib/ui/panel";
import type { Scope } from "./scope";

export const ACTION =
  "inline-flex min-h-11 items-center font-semibold text-accent text-sm hover:underline print:hidden";

/** What one game's play adds up to, for each pupil of a scope who played it. */
export interface GameReport<Totals> {
  readonly scope: Scope;
  readonly played: ReadonlyMap<string, Totals>;
}

interface ReportPanelProps {
  readonly title: string;
  readonly lead: ReactNode;
  readonly children: ReactNode;
}

export function ReportPanel({ title, lead, children }: ReportPanelProps): ReactNode {
  return (
    <Panel className="flex min-w-0 break-inside-avoid flex-col gap-3">
      <div>
        <h2 className="font-sans font-semibold text-lg">{title}</h2>
        <p className="text-sm text-soft">{lead}</p>
      </div>
      {children}
    </Panel>
  );
}
