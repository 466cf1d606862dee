import type { Metadata } from "next";
import type { ReactNode } from "react";
import { COPIES_KEPT } from "@/lib/operate/backup/retention";
import { SIGN_IN_DAYS } from "@/lib/people/accounts/sign-ins";
import { ARCHIVE_DAYS } from "@/lib/people/classes/lifetimes";
import { wordsOf } from "@/lib/platform/language/words";
import { IDLE_HOURS } from "@/lib/play/rooms/room";
import { PageShell } from "@/lib/ui/page-shell";

const WORDS = wordsOf("privacy");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

/** Each part's title and paragraphs. */
function parts(): [title: string, ...paragraphs: string[]][] {
  const { noAccount, stored, seen, kept, device } = WORDS;
  return [
    [noAccount.title, noAccount.games, noAccount.family, noAccount.file],
    [stored.title, stored.pupil, stored.work, stored.adult, stored.both, stored.daily, stored.live, stored.tries],
    [seen.title, seen.school, seen.boards, seen.live],
    [
      kept.title,
      kept.rooms({ hours: IDLE_HOURS }),
      kept.classes({ days: ARCHIVE_DAYS }),
      kept.erasing,
      kept.backups(COPIES_KEPT),
      kept.otherBackups,
    ],
    [
      device.title,
      device.play,
      device.family,
      device.assignments,
      device.lastRoom,
      device.cookies({ days: SIGN_IN_DAYS }),
    ],
  ];
}

export default function PrivacyPage(): ReactNode {
  return (
    <PageShell title={WORDS.title} className="mx-auto flex w-full max-w-2xl flex-col gap-6">
      {parts().map(([title, ...paragraphs]) => (
        <section key={title} className="flex flex-col gap-2">
          <h2 className="text-2xl">{title}</h2>
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </section>
      ))}
      <p className="text-soft">{WORDS.whoRunsIt}</p>
    </PageShell>
  );
}
