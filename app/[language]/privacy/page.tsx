import type { Metadata } from "next";
import type { ReactNode } from "react";
import { COPIES_KEPT } from "@/lib/operate/backup/retention";
import { SIGN_IN_DAYS } from "@/lib/people/accounts/sign-ins";
import { ARCHIVE_DAYS } from "@/lib/people/classes/lifetimes";
import { IDLE_HOURS } from "@/lib/play/rooms/room";
import { PageShell } from "@/lib/ui/page-shell";

export const metadata: Metadata = { title: "Privacy" };

const PARTS: Readonly<Record<string, readonly string[]>> = {
  "Without an account": [
    "Games on one device stay on it. In a live game, the server holds your made-up nickname, your monster, your level and your moves, and a cookie keeps your seat for up to a week. Reckon has no adverts, trackers or chat, and its pages ask nothing of any other site.",
    "A family’s players are kept only on the device, each under a name from our lists. To the server they are guests, told apart by a random id in a cookie. Outside a live game, their games, path and monsters are sent only if a pupil who has signed in says that the player is theirs. A game that they share with someone who is signed in is sent too, without their name.",
    "A player who is saved to a file takes their games, monsters and settings, including support. The file is made on the device, and anyone who has it can read it.",
  ],
  "What the server stores": [
    "A pupil: their name, a made-up nickname, their classes, any id from the school’s list, their picture password, their card, and the dates of the letters printed for their family. No email.",
    "The work that a pupil’s teachers set them, whether it reached their device, which of their games counted towards it, and the focus groups that they are or were in.",
    "An adult: their email, a made-up nickname, their classes, and a hash of their password and recovery code, or their id at the school’s sign-in.",
    "For both: their settings, including any support that a teacher has set, their own monster and those found, the lessons and stops that they have finished and when, when they signed in or finished Play today, and each game that they play, with its moves, mistakes, hints and times. Which facts they know is worked out from those.",
    "For the daily challenge: how far each try got, and a total of those and of live wins for the public boards. A guest’s try is kept for a few days, by a random cookie.",
    "In a live game: who is in it, their monster, their level, their moves and when they were last there.",
    "To slow down guessing: a count of recent tries, by account or by network address.",
  ],
  "Who sees it": [
    "A pupil’s teachers see their work and can print their sign-in. Anyone who holds their card, or a letter to their family, can sign in as them. Classmates see their name and score on the class’s boards, if those are on. Anyone with the class code sees given names. Co-teachers see each other’s email. Whoever runs this server can read its database.",
    "Anyone can see the public boards, which show only made-up nicknames and scores. An adult is there once they score in the daily challenge or win a live game of Match and Mix, unless they turn that off in their account. A pupil is there only while every class of theirs allows it.",
    "Others in a live game see your nickname, monster, level and play. In a class’s game they see your given name and monster, and not your level.",
  ],
  "For how long": [
    `A live game’s room is erased once nobody has been in it for ${IDLE_HOURS} hours. Its games are kept only if someone who played was signed in.`,
    `An archived class is erased after ${ARCHIVE_DAYS} days, with its pupils whom no other class has or had. So is a pupil, that long after leaving their last class. A class that a pupil has left sees only what they played until then. All else stays until it is erased.`,
    "A teacher can download or erase everything about a pupil, and an adult their own account. A game that was shared stays for the other players, with no link to whoever has gone.",
    `What is erased stays in any backups that were made before the erasing was finished. With its built-in database, Reckon keeps one for each of the last ${COPIES_KEPT.hours} hours, ${COPIES_KEPT.days} days and ${COPIES_KEPT.weeks} weeks in which it ran. So what is erased has left them after ${COPIES_KEPT.weeks} more weeks of use.`,
    "Any other backup is kept until whoever runs the server deletes it: one that they made themselves, every backup of a separate Postgres database, and what a restore sets aside.",
  ],
  "What a device keeps": [
    "The games played on it, the facts known, each player’s path, monsters and support, and the name and settings of each person who has signed in there, so that they can play offline. Clearing this site’s data in the browser removes them, with any work not yet sent.",
    "The same for each of a family’s players, until they are removed. Anyone at the device can see those players, and the guest, on the page for families. That page never shows a signed-in pupil’s play or settings.",
    "Each pupil’s assignments, with those of the next eight weeks, and the last cards that were looked up there, since looking up a card counts as help with it.",
    "The code of the last live game with friends, so that its player can go back to it.",
    `Cookies only say who is playing and keep them signed in, which lasts up to ${SIGN_IN_DAYS} days.`,
  ],
};

export default function PrivacyPage(): ReactNode {
  return (
    <PageShell title="Privacy" className="mx-auto flex w-full max-w-2xl flex-col gap-6">
      {Object.entries(PARTS).map(([title, paragraphs]) => (
        <section key={title} className="flex flex-col gap-2">
          <h2 className="text-2xl">{title}</h2>
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </section>
      ))}
      <p className="text-soft">
        This copy of Reckon is run by whoever gave you its address. Ask them about their backups, and anything else.
      </p>
    </PageShell>
  );
}
