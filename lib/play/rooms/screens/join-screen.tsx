"use client";

import { type FormEvent, type ReactNode, useEffect, useState } from "react";
import { localPath } from "@/lib/platform/language/local-path";
import { wordsOf } from "@/lib/platform/language/words";
import type { Outcome } from "@/lib/platform/refused";
import { findBoard } from "@/lib/play/boards/table/find-board";
import { type Hosting, readHostingLink } from "@/lib/play/boards/table/hosting-link";
import { gameOf } from "@/lib/play/list";
import { ScanButton } from "@/lib/play/players/scan/scan-button";
import { Button, ButtonLink } from "@/lib/ui/button";
import { Field } from "@/lib/ui/field";
import { Monster } from "@/lib/ui/monster";
import { Problem } from "@/lib/ui/problem";
import { useAction } from "@/lib/ui/use-action";
import { useEarlyTyping } from "@/lib/ui/use-early-typing";
import { ROOM_CODE_LENGTH, type RoomActions, type RoomView } from "../protocol";
import type { HostedMode } from "./hosted-modes";
import { roomCodeIn, wayIn } from "./ways-in";

const WORDS = wordsOf("joinGame");

interface JoinScreenProps {
  readonly modes: readonly HostedMode[];
  readonly join: RoomActions["join"];
  readonly host: (input: Hosting) => Promise<Outcome<RoomView>>;
}

const enter = ({ code }: RoomView): void => location.assign(localPath(`/room/${code}`));

/** A mode's usual options are its board's, which the room will need anyway. */
async function usualHosting({ id, family }: HostedMode): Promise<Hosting> {
  return { game: id, options: findBoard((await gameOf(family).load()).tables, id)?.defaults.options };
}

export function JoinScreen({ modes, join, host }: JoinScreenProps): ReactNode {
  const [code, setCode] = useState("");
  const box = useEarlyTyping((typed) => setCode(roomCodeIn(typed)));
  const joining = useAction(join);
  const [tried, setTried] = useState("");
  const way = joining.failure && wayIn(joining.failure.code, `/room/${tried}`);
  const hosting = useAction(async (wanted: Hosting | HostedMode) =>
    host("game" in wanted ? wanted : await usualHosting(wanted)),
  );
  // A tap before the page's script has run would do nothing, so the buttons wait for it.
  const [ready, setReady] = useState(false);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a link is followed once, on arrival
  useEffect(() => {
    setReady(true);
    const wanted = readHostingLink(location.hash);
    // Going back must not make a second room.
    if (wanted) hosting.run(wanted, ({ code }) => location.replace(localPath(`/room/${code}`)));
  }, []);

  function submit(event: FormEvent): void {
    event.preventDefault();
    setTried(code.normalize("NFKC").replace(/[^a-z\d]/gi, ""));
    joining.run({ code, screen: false }, enter);
  }

  return (
    <>
      <form onSubmit={submit} className="piece flex flex-col gap-4 rounded-3xl bg-tint p-4 sm:p-8">
        <Monster mood={joining.failure ? "shrug" : "hungry"} label={null} className="w-48 self-center max-md:hidden" />
        <Field
          label={WORDS.typeCode({ count: ROOM_CODE_LENGTH })}
          dir="ltr"
          ref={box}
          value={code}
          onChange={(event) => setCode(roomCodeIn(event.target.value))}
          required
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          error={joining.failure?.message}
          className="[&_input]:min-h-16 [&_input]:text-center [&_input]:text-4xl [&_input]:uppercase [&_input]:tracking-widest"
        />
        {way && (
          <ButtonLink tone="main" href={way.href}>
            {way.label}
          </ButtonLink>
        )}
        <Button type="submit" tone={way ? "plain" : "main"} disabled={joining.pending}>
          {WORDS.join}
        </Button>
        <ScanButton />
      </form>
      <section className="flex flex-col gap-3">
        <h2 className="text-xl">{WORDS.orHost}</h2>
        <Problem>{hosting.failure?.message}</Problem>
        <div className="grid grid-cols-2 cramped:grid-cols-1 gap-x-2.5 gap-y-4 md:flex-1">
          {modes.map((mode) => (
            <button
              key={mode.id}
              type="button"
              data-game={mode.family}
              disabled={!ready || hosting.pending}
              onClick={() => hosting.run(mode, enter)}
              className="piece pressable flex min-h-18 flex-col items-center justify-center rounded-2xl bg-tint p-2"
            >
              {mode.gameName && <span className="text-soft text-xs sm:text-sm">{mode.gameName}</span>}{" "}
              <span className="font-display font-semibold text-lg leading-tight sm:text-2xl">{mode.name}</span>
            </button>
          ))}
        </div>
      </section>
    </>
  );
}
