"use client";

import { UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Named } from "@/lib/people/pupils/protocol";
import { wordsOf } from "@/lib/platform/language/words";
import { hasServer } from "@/lib/platform/site";
import { Waiting } from "@/lib/play/device/outbox/waiting";
import { storedPlayingId } from "@/lib/play/device/playing";
import { Button, ButtonLink } from "@/lib/ui/button";
import { ChipButton, ChipLink } from "@/lib/ui/chip";
import { Dialog } from "@/lib/ui/dialog";
import { PageShell } from "@/lib/ui/page-shell";
import { Problem } from "@/lib/ui/problem";
import { enterAsGuest } from "../enter";
import { forget } from "../forget";
import { PROFILES_CHANGED } from "../refresh";
import { useKnown } from "../use-known";
import { Names } from "./names";

const WORDS = wordsOf("whoIsPlaying");

/** Changing player. It is stored for offline use, so the names come from the device once it has loaded. */
export function WhoScreen({ family }: { readonly family: ReactNode }): ReactNode {
  const pupils = useKnown()?.pupils;
  return (
    <PageShell title={WORDS.title} className="flex flex-col gap-6">
      {pupils && (
        <>
          <Waiting />
          {pupils.length > 0 && <Names pupils={pupils} />}
          {family}
          <div className="flex flex-wrap justify-center gap-x-3 gap-y-4 max-sm:*:flex-auto">
            {hasServer() && (
              <ButtonLink href="/sign-in" tone={pupils.length > 0 ? "main" : "plain"}>
                <UserPlus />
                {pupils.length > 0 ? WORDS.someoneElse : WORDS.signIn}
              </ButtonLink>
            )}
            <Button onClick={enterAsGuest}>{WORDS.asGuest}</Button>
          </div>
          <div className="flex flex-wrap justify-center gap-2">
            <ChipLink href="/family">{WORDS.families}</ChipLink>
            {hasServer() && <ChipLink href="/sign-in/adult">{WORDS.adult}</ChipLink>}
            {pupils.length > 0 && <ForgetDialog pupils={pupils} />}
          </div>
        </>
      )}
    </PageShell>
  );
}

function ForgetDialog({ pupils }: { readonly pupils: readonly Named[] }): ReactNode {
  const [open, setOpen] = useState(false);
  const [problem, setProblem] = useState("");

  async function takeOff(id: string): Promise<void> {
    try {
      await forget(id);
    } catch {
      return setProblem(WORDS.forget.failed);
    }
    if (id === storedPlayingId()) return enterAsGuest();
    dispatchEvent(new Event(PROFILES_CHANGED));
    setOpen(false);
  }

  return (
    <>
      <ChipButton aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {WORDS.forget.title}
      </ChipButton>
      <Dialog open={open} onClose={() => setOpen(false)} title={WORDS.forget.title}>
        <p className="text-soft">{WORDS.forget.about}</p>
        <ul className="flex flex-col gap-2">
          {pupils.map(({ id, name }) => (
            <li key={id} className="flex items-center justify-between gap-3">
              <bdi className="wrap-anywhere font-display font-semibold text-xl">{name}</bdi>
              <ChipButton aria-label={WORDS.forget.named({ name })} onClick={() => void takeOff(id)}>
                {WORDS.forget.button}
              </ChipButton>
            </li>
          ))}
        </ul>
        <Problem>{problem}</Problem>
      </Dialog>
    </>
  );
}
