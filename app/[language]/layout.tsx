import type { Metadata, Viewport } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { directionOf, ENGLISH, getLanguage, LANGUAGES, tagOf } from "@/lib/platform/language/languages";
import { Outbox } from "@/lib/play/device/outbox/outbox";
import { OfflineWorker } from "@/lib/play/device/service-worker/offline-worker";
import { PAGE_SUPPORT_SCRIPT } from "@/lib/play/device/support-note";
import { GameColours } from "@/lib/play/home/game-colours";
import { FollowPlayer } from "@/lib/play/players/follow-player";
import { BRAND } from "@/lib/ui/brand";
import { DoubleTapGuard } from "@/lib/ui/double-tap-guard";
import { OldBrowserNotice } from "@/lib/ui/old-browser-notice";
import { OwnWords } from "@/lib/ui/own-words";
import { FONTS } from "../fonts";
import "../globals.css";
import { separator } from "@/lib/platform/language/lists";
import { localPath } from "@/lib/platform/language/local-path";
import { wordsOf } from "@/lib/platform/language/words";
import { LANGUAGE_SCRIPT } from "@/lib/play/device/language-script";

const WORDS = wordsOf("app");

export function generateMetadata(): Metadata {
  return {
    title: { default: BRAND.name, template: `%s${separator()}${BRAND.name}` },
    description: WORDS.description,
    manifest: localPath("/manifest.webmanifest"),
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
}

export const viewport: Viewport = {
  viewportFit: "cover",
  colorScheme: "light dark",
  themeColor: [
    { media: "(prefers-color-scheme: light)", color: BRAND.paper },
    { media: "(prefers-color-scheme: dark)", color: BRAND.darkPaper },
  ],
};

export function generateStaticParams(): { language: string }[] {
  return LANGUAGES.map(({ id }) => ({ language: id }));
}

interface RootLayoutProps {
  readonly params: Promise<{ readonly language: string }>;
  readonly children: ReactNode;
}

/** Reads no cookies: the pages that are stored for offline play must be the same for everyone. */
export default async function RootLayout({ params, children }: RootLayoutProps): Promise<ReactNode> {
  const language = getLanguage((await params).language) ?? notFound();
  return (
    // The script gives the root an attribute that the server could not know.
    <html lang={tagOf(language)} dir={directionOf(language)} className={FONTS} suppressHydrationWarning>
      <body>
        {language === ENGLISH && <script>{LANGUAGE_SCRIPT}</script>}
        <script>{PAGE_SUPPORT_SCRIPT}</script>
        <OwnWords>
          <OldBrowserNotice />
          <GameColours />
          {children}
          <DoubleTapGuard />
          <OfflineWorker />
          <FollowPlayer />
          <Outbox />
        </OwnWords>
      </body>
    </html>
  );
}
