import { CalendarDays, LogIn, MapIcon } from "lucide-react";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { InstallPrompt } from "@/lib/play/device/install-prompt";
import { TakeNewVersion } from "@/lib/play/device/service-worker/offline-worker";
import { HomeFacts } from "@/lib/play/facts/home-facts";
import { MAIN_GAMES } from "@/lib/play/list";
import { LanguageChooser } from "@/lib/play/players/language-chooser";
import { PlayerChips } from "@/lib/play/players/pupils/player-chips";
import { BRAND } from "@/lib/ui/brand";
import { ButtonLink } from "@/lib/ui/button";
import { ChipLink } from "@/lib/ui/chip";
import { GameBox } from "./game-box";
import { HomeLinks } from "./links";
import { TodayBox } from "./today-box";

const WORDS = wordsOf("home");
const MAP_WORDS = wordsOf("mapNames");

const END = "end-of-home";

interface HomeScreenProps {
  /** Without one, it leads only to what is played on a device. */
  readonly hasServer: boolean;
  /** Notices, above all else. */
  readonly children?: ReactNode;
}

export function HomeScreen({ hasServer, children }: HomeScreenProps): ReactNode {
  return (
    <div className="gutters mx-auto flex min-h-dvh max-w-7xl flex-col gap-2 tablet:gap-4 tight:gap-1 tight:pb-[max(4px,env(safe-area-inset-bottom))]">
      {/* Half a page would be laid out to fill the screen, and its buttons would then move. */}
      <link rel="expect" href={`#${END}`} blocking="render" />
      <header className="flex min-h-11 min-w-0 cramped:flex-wrap items-center gap-1.5">
        <h1 className="me-auto text-3xl tablet:text-4xl">{BRAND.name}</h1>
        <InstallPrompt />
        <PlayerChips />
        <LanguageChooser />
      </header>
      <main className="flex flex-1 wide:flex-row flex-col gap-3 tablet:gap-6 tight:gap-2.5 wide:*:min-w-0 wide:*:flex-1">
        {/* A notice comes late. Here it takes its room from the picture, so that no button moves under a finger. */}
        <div className="flex flex-1 flex-col gap-[inherit] wide:mb-1.5 roomy:flex-[1.25]!">
          {children}
          <TodayBox />
        </div>
        <div className="flex flex-col gap-3 tablet:gap-4 tight:gap-1.5">
          <div className="flex cramped:flex-col items-center cramped:items-stretch gap-2">
            <HomeFacts />
            <ChipLink href="/map" className="shrink-0 self-stretch rounded-2xl! tablet:px-5 tablet:text-base">
              <MapIcon className="text-accent" />
              {MAP_WORDS.title}
            </ChipLink>
          </div>
          <div className="mb-1 flex min-h-[max(5rem,16dvh)] flex-1 cramped:flex-wrap gap-2 roomy:flex-col tablet:gap-4 tight:gap-1.5">
            {MAIN_GAMES.map((game) => (
              <GameBox key={game.name} game={game} />
            ))}
          </div>
          <nav aria-label={WORDS.more} className="grid gap-1.5 tablet:gap-3 tight:gap-1">
            {hasServer && (
              <div className="flex cramped:flex-col gap-2 *:flex-1 *:whitespace-nowrap plain:*:px-2 plain:[&_svg]:hidden tablet:gap-4 not-tablet:*:min-h-11 not-tablet:*:px-1 not-tablet:*:text-base short:*:gap-1 short:*:text-sm!">
                <ButtonLink href="/join">
                  <LogIn />
                  {WORDS.join}
                </ButtonLink>
                <ButtonLink href="/daily">
                  <CalendarDays />
                  {WORDS.daily}
                </ButtonLink>
              </div>
            )}
            <HomeLinks hasServer={hasServer} />
          </nav>
        </div>
      </main>
      <span id={END} hidden />
      <TakeNewVersion />
    </div>
  );
}
