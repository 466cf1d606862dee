import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import { Outbox } from "@/lib/play/device/outbox/outbox";
import { OfflineWorker } from "@/lib/play/device/service-worker/offline-worker";
import { PAGE_SUPPORT_SCRIPT } from "@/lib/play/device/support-note";
import { GameColours } from "@/lib/play/home/game-colours";
import { FollowPlayer } from "@/lib/play/players/follow-player";
import { BRAND } from "@/lib/ui/brand";
import { DoubleTapGuard } from "@/lib/ui/double-tap-guard";
import { OldBrowserNotice } from "@/lib/ui/old-browser-notice";
import { FONTS } from "./fonts";
import "./globals.css";

export const metadata: Metadata = {
  title: { default: BRAND.name, template: `%s · ${BRAND.name}` },
  description: BRAND.description,
  applicationName: BRAND.name,
  icons: {
    icon: [
      { url: "/favicon.ico", sizes: "48x48" },
      { url: "/icons/monster.svg", type: "image/svg+xml" },
    ],
    apple: "/icons/apple-touch-icon.png",
  },
  appleWebApp: { capable: true, title: BRAND.name, statusBarStyle: "default" },
  // A row of card numbers is not a phone number.
  formatDetection: { telephone: false },
};

export const viewport: Viewport = {
  viewportFit: "cover",
  colorScheme: "light dark",
  themeColor: [
    { media: "(prefers-color-scheme: light)", color: BRAND.paper },
    { media: "(prefers-color-scheme: dark)", color: BRAND.darkPaper },
  ],
};

/** Reads no cookies: the pages that are stored for offline play must be the same for everyone. */
export default function RootLayout({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    // The script gives the root an attribute that the server could not know.
    <html lang="en-GB" className={FONTS} suppressHydrationWarning>
      <body>
        <script>{PAGE_SUPPORT_SCRIPT}</script>
        <OldBrowserNotice />
        <GameColours />
        {children}
        <DoubleTapGuard />
        <OfflineWorker />
        <FollowPlayer />
        <Outbox />
      </body>
    </html>
  );
}
