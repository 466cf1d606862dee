import type { ReactNode } from "react";
import { dateInWords } from "@/lib/platform/day-words";
import { ButtonLink } from "@/lib/ui/button";
import { Panel } from "@/lib/ui/panel";
import { Tabs } from "@/lib/ui/tabs";
import { TopBar } from "@/lib/ui/top-bar";
import type { Class } from "../access";
import { erasedOn } from "../lifetimes";
import { classAddress } from "../pages";

/** Each is a page under /teach/[id]. */
const TABS = [
  { path: "", label: "This week" },
  { path: "skills", label: "Skills" },
  { path: "assignments", label: "Assignments" },
  { path: "pupils", label: "Pupils" },
  { path: "live", label: "Live" },
  { path: "print", label: "Print" },
  { path: "settings", label: "Settings" },
] as const;

interface ClassShellProps {
  readonly taught: Pick<Class, "id" | "name" | "timeZone" | "archivedAt">;
  readonly current: (typeof TABS)[number]["path"] | "play";
  readonly children: ReactNode;
}

/** What every page of a class has round it. It fills what the layout leaves of the screen, and is not printed. */
export function ClassShell({ taught, current, children }: ClassShellProps): ReactNode {
  const tabs = TABS.map(({ path, label }) => ({
    label,
    href: classAddress(taught.id, path || undefined),
    current: path === (current === "play" ? "live" : current),
  }));
  return (
    <div className="gutters mx-auto flex w-full max-w-7xl flex-1 flex-col gap-3 [&>header]:min-h-12 print:block print:p-0 print:[&>header]:hidden">
      <TopBar
        title={<span className="wrap-anywhere">{taught.name}</span>}
        back={{ href: "/teach", label: "Your classes" }}
        tabs={
          <Tabs
            label="Class"
            look="pages"
            tabs={tabs}
            className="border-line max-lg:order-last max-lg:w-full max-lg:border-b lg:mx-5 lg:shrink-0"
          />
        }
        chips={
          current !== "play" &&
          !taught.archivedAt && (
            <ButtonLink
              tone="main"
              size="small"
              href={classAddress(taught.id, "play")}
              className="mb-1 shrink-0 lg:whitespace-nowrap"
            >
              Start a class game
            </ButtonLink>
          )
        }
      />
      <main className="flex flex-1 flex-col gap-4 print:block">
        {taught.archivedAt && (
          <Panel look="notice" className="print:hidden">
            This class is archived, so pupils cannot sign in to it. It will be erased on{" "}
            {dateInWords(taught.timeZone, erasedOn(taught.archivedAt))}, unless you restore it in Settings.
          </Panel>
        )}
        {children}
      </main>
    </div>
  );
}
