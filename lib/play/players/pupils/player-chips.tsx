"use client";

import { ArrowLeftRight, LogIn, UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { nicknameWords } from "@/lib/people/accounts/nickname-words";
import { hasServer } from "@/lib/platform/site";
import { playingId } from "@/lib/play/device/playing";
import { ChipLink } from "@/lib/ui/chip";
import { useKnown } from "../use-known";
import { WHO_WORDS } from "./words";

/** For the home page's header: the way in, or who is playing and the way to change that. */
export function PlayerChips(): ReactNode {
  const known = useKnown();
  if (!known) return null;
  const { player, pupils, family } = known;
  if (!player && family.length > 0) {
    const name = nicknameWords(family.find(({ id }) => id === playingId())?.name ?? WHO_WORDS.guest);
    return (
      <ChipLink href="/who" aria-label={WHO_WORDS.changeFrom({ name })}>
        <bdi className="truncate">{name}</bdi>
        <ArrowLeftRight />
      </ChipLink>
    );
  }
  if (!hasServer()) {
    return (
      <ChipLink href="/who">
        <UserRound />
        {WHO_WORDS.players}
      </ChipLink>
    );
  }
  if (!player) {
    return (
      <ChipLink href={pupils.length > 0 ? "/who" : "/sign-in"}>
        <LogIn />
        {WHO_WORDS.signIn}
      </ChipLink>
    );
  }
  return (
    <>
      <ChipLink href="/me">
        <UserRound />
        <bdi className="truncate">{nicknameWords(player.name)}</bdi>
      </ChipLink>
      <ChipLink href="/who" aria-label={WHO_WORDS.change} className="shrink-0">
        <ArrowLeftRight />
        <span className="max-md:hidden">{WHO_WORDS.change}</span>
      </ChipLink>
    </>
  );
}
