import { CalendarDays, LogIn } from "lucide-react";
import type { ReactNode } from "react";
import { HomeAssignments } from "@/lib/assignments/device/home-assignments";
import { ClassGameNotice } from "@/lib/class-games/screens/class-game-notice";
import { InstallPrompt } from "@/lib/device/install-prompt";
import { ClaimOffer } from "@/lib/device/outbox/claim-offer";
import { TakeNewVersion } from "@/lib/device/service-worker/offline-worker";
import { GameBox } from "@/lib/home/game-box";
import { GAMES } from "@/lib/home/games";
import { PlayerChips } from "@/lib/pupils/screens/player-chips";
import { BRAND } from "@/lib/ui/brand";
import { ButtonLink } from "@/lib/ui/button";

const MORE = [
  { href: "/solve", label: "Hints for any card" },
  { href: "/adsumudi/present", label: "Lesson starter" },
  { href: "/adsumudi", label: "How to play" },
  { href: "/cards", label: "All the cards" },
  { href: "/adsumudi/history", label: "My cards" },
];

const ELSEWHERE = [
  { href: "/leaderboards", label: "Leaderboards" },
  { href: "/teach", label: "For teachers" },
  { href: "/privacy", label: "Privacy" },
];

export default function HomePage(): ReactNode {
  return (
    <div className="gutters mx-auto flex min-h-dvh max-w-7xl flex-col gap-2 md:gap-4">
      <header className="flex min-h-11 items-center gap-1.5">
        <h1 className="mr-auto text-3xl sm:text-4xl">{BRAND.name}</h1>
        <span className="hidden gap-1 sm:wide:flex lg:mr-3 lg:gap-4">
          <Links links={ELSEWHERE} />
        </span>
        <InstallPrompt />
        <PlayerChips />
      </header>
      <main className="flex flex-1 flex-col gap-5 md:gap-6">
        <ClassGameNotice />
        <HomeAssignments />
        <ClaimOffer />
        <div className="flex flex-1 wide:flex-row flex-col gap-4">
          {GAMES.map((game) => (
            <GameBox key={game.name} game={game} />
          ))}
        </div>
        <nav aria-label="More" className="grid wide:grid-cols-[auto_auto] items-center gap-x-4 gap-y-2 sm:gap-y-4">
          <div className="flex gap-2.5 *:flex-auto *:whitespace-nowrap max-md:*:px-2 max-md:*:text-base md:gap-4 md:*:min-h-14">
            <ButtonLink href="/join" tone="main">
              <LogIn />
              Join a game
            </ButtonLink>
            <ButtonLink href="/daily">
              <CalendarDays />
              Today's card
            </ButtonLink>
          </div>
          <div className="grid grid-cols-[repeat(4,auto)] max-sm:gap-x-2 sm:wide:flex justify-around justify-items-center">
            <Links links={MORE} />
            <span className="contents sm:wide:hidden">
              <Links links={ELSEWHERE} />
            </span>
          </div>
        </nav>
      </main>
      <TakeNewVersion />
    </div>
  );
}

function Links({ links }: { readonly links: typeof MORE }): ReactNode {
  return links.map(({ href, label }) => (
    <a
      key={href}
      href={href}
      className="grid min-h-11 min-w-11 place-items-center rounded-xl px-1 text-center text-link leading-tight max-md:text-sm max-sm:px-0.5 max-sm:text-xs"
    >
      {label}
    </a>
  ));
}
