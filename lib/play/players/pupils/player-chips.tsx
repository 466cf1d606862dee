"use client";

import { ArrowLeftRight, LogIn, UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { nicknameWords } from "@/lib/people/accounts/nickname-words";
import { wordsOf } from "@/lib/platform/language/words";
import { hasServer } from "@/lib/platform/site";
import { playingId } from "@/lib/play/device/playing";
import { ChipLink } from "@/lib/ui/chip";
import { useKnown } from "../use-known";

const WORDS = wordsOf("playerChips");

/** For the home page's header: the way in, or who is playing and the way to change that. */
export function PlayerChips(): ReactNode {
  const known = useKnown();
  if (!known) return null;
  const { player, pupils, family } = known;
  if (!player && family.length > 0) {
    const name = nicknameWords(family.find(({ id }) => id === playingId())?.name ?? WORDS.guest);
    return (
      <ChipLink href="/who" aria-label={WORDS.changeFrom({ name })}>
        <bdi className="truncate">{name}</bdi>
        <ArrowLeftRight />
      </ChipLink>
    );
  }
  if (!hasServer()) {
    return (
      <ChipLink href="/who">
        <UserRound />
        {WORDS.players}
      </ChipLink>
    );
  }
  if (!player) {
    return (
      <ChipLink href={pupils.length > 0 ? "/who" : "/sign-in"}>
        <LogIn />
        {WORDS.signIn}
      </ChipLink>
    );
  }
  return (
    <>
      <ChipLink href="/me">
        <UserRound />
        <bdi className="truncate">{nicknameWords(player.name)}</bdi>
      </ChipLink>
      <ChipLink href="/who" aria-label={WORDS.change} className="shrink-0">
        <ArrowLeftRight />
        <span className="max-md:hidden">{WORDS.change}</span>
      </ChipLink>
    </>
  );
}
