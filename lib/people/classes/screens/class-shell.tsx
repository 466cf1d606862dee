import type { ReactNode } from "react";
import { dateInWords } from "@/lib/platform/day-words";
import { wordsOf } from "@/lib/platform/language/words";
import { ButtonLink } from "@/lib/ui/button";
import { Panel } from "@/lib/ui/panel";
import { Tabs } from "@/lib/ui/tabs";
import { TopBar } from "@/lib/ui/top-bar";
import type { Class } from "../access";
import { erasedOn } from "../lifetimes";
import { classAddress } from "../pages";
import { shownName } from "../shown-name";

const WORDS = wordsOf("classShell");

/** Each is a page under /teach/[id]. */
const TABS = ["", "skills", "assignments", "pupils", "live", "print", "settings"] as const;

interface ClassShellProps {
  readonly taught: Pick<Class, "id" | "name" | "timeZone" | "archivedAt" | "demoProgress">;
  readonly current: (typeof TABS)[number] | "play";
  readonly children: ReactNode;
}

/** What every page of a class has round it. It fills what the layout leaves of the screen, and is not printed. */
export function ClassShell({ taught, current, children }: ClassShellProps): ReactNode {
  const tabs = TABS.map((path) => ({
    label: WORDS.tabs[path || "week"],
    href: classAddress(taught.id, path || undefined),
    current: path === (current === "play" ? "live" : current),
  }));
  return (
    <div className="gutters mx-auto flex w-full max-w-7xl flex-1 flex-col gap-3 [&>header]:min-h-12 print:block print:p-0 print:[&>header]:hidden">
      <TopBar
        title={<bdi className="wrap-anywhere">{shownName(taught)}</bdi>}
        back={{ href: "/teach", label: WORDS.back }}
        tabs={
          <Tabs
            label={WORDS.tabsLabel}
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
              {WORDS.startGame}
            </ButtonLink>
          )
        }
      />
      <main className="flex flex-1 flex-col gap-4 print:block">
        {taught.archivedAt && (
          <Panel look="notice" className="print:hidden">
            {WORDS.archived({ day: dateInWords(taught.timeZone, erasedOn(taught.archivedAt)) })}
          </Panel>
        )}
        {children}
      </main>
    </div>
  );
}
