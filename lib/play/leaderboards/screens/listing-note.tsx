import type { ReactNode } from "react";
import { nicknameWords } from "@/lib/people/accounts/nickname-words";
import { wordsOf } from "@/lib/platform/language/words";
import { ChipLink } from "@/lib/ui/chip";
import { Panel } from "@/lib/ui/panel";
import type { Listing } from "../listing";

const WORDS = wordsOf("publicLeaderboards");

/** Tells the viewer whether they are on the public boards, and how to be. */
export function ListingNote({ listing }: { readonly listing: Listing }): ReactNode {
  return (
    <Panel className="flex flex-wrap items-center gap-x-3 gap-y-2 text-sm sm:text-base">
      {listing.kind === "listed" && (
        <p>
          {WORDS.listed({
            nickname: nicknameWords(listing.nickname),
            b: (nickname) => <b className="font-semibold">{nickname}</b>,
          })}
        </p>
      )}
      {listing.kind === "private" && <p>{WORDS.private}</p>}
      {listing.kind === "left" && (
        <>
          <p className="flex-1 basis-60">{WORDS.left}</p>
          <ChipLink href="/account">{WORDS.account}</ChipLink>
        </>
      )}
      {listing.kind === "guest" && (
        <>
          <p className="flex-1 basis-60">{WORDS.guest}</p>
          <ChipLink href="/sign-in?next=/daily">{WORDS.pupilSignIn}</ChipLink>
          <ChipLink href="/sign-in/adult?next=/daily">{WORDS.adultSignIn}</ChipLink>
        </>
      )}
    </Panel>
  );
}
