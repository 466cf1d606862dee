"use client";

import { Dices, LogOut } from "lucide-react";
import { type ReactNode, useState } from "react";
import { nicknameWords } from "@/lib/people/accounts/nickname-words";
import type { Account } from "@/lib/people/adults/account";
import { isolated } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import type { Action } from "@/lib/platform/refused";
import { depart } from "@/lib/play/device/arrive";
import { pathForPlayer } from "@/lib/play/device/language";
import { keepProfile, playingProfile } from "@/lib/play/device/profiles";
import { Button } from "@/lib/ui/button";
import { Dialog } from "@/lib/ui/dialog";
import { Panel } from "@/lib/ui/panel";
import { Problem } from "@/lib/ui/problem";
import { Switch } from "@/lib/ui/switch";
import { call, useAction } from "@/lib/ui/use-action";
import { forget } from "../forget";
import { Entry, Form, NewPasswordEntry, PasswordEntry } from "./form";
import { RecoveryCode } from "./recovery-code";

const WORDS = wordsOf("account");

interface RowProps {
  readonly title: string;
  readonly about: ReactNode;
  /** A button, and any dialog that it opens. */
  readonly children: ReactNode;
}

/** One thing that can be done to an account. */
export function Row({ title, about, children }: RowProps): ReactNode {
  return (
    <Panel className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3 py-4">
      <div className="min-w-0 grow basis-72">
        <h2 className="text-xl">{title}</h2>
        <div aria-live="polite" className="break-words text-soft">
          {about}
        </div>
      </div>
      {children}
    </Panel>
  );
}

export function SignOutButton({ action }: { readonly action: Action<unknown> }): ReactNode {
  async function leave(): Promise<void> {
    // First, so that the sign-in is of no more use in this browser even if the server never answers.
    depart();
    await call(action, null);
    location.replace(pathForPlayer("/"));
  }
  return (
    <Button size="small" onClick={leave}>
      <LogOut /> {WORDS.signOut}
    </Button>
  );
}

export function NicknameRow({
  first,
  action,
}: {
  readonly first: string;
  readonly action: Action<unknown, string>;
}): ReactNode {
  const [nickname, setNickname] = useState(first);
  const { run, pending, failure } = useAction(action);

  async function take(drawn: string): Promise<void> {
    const profile = await playingProfile();
    if (profile) await keepProfile({ ...profile, nickname: drawn, name: drawn });
    setNickname(drawn);
  }

  const about = (
    <>
      {WORDS.nickname.about({
        nickname: nicknameWords(nickname),
        b: (name) => <strong className="font-semibold text-ink">{name}</strong>,
      })}
      <Problem>{failure?.message}</Problem>
    </>
  );
  return (
    <Row title={WORDS.nickname.title} about={about}>
      <Button size="small" aria-busy={pending} onClick={() => run(null, take)}>
        <Dices /> {WORDS.nickname.draw}
      </Button>
    </Row>
  );
}

export function PublicBoardsRow({
  first,
  action,
}: {
  readonly first: boolean;
  readonly action: Action<unknown>;
}): ReactNode {
  const [shown, setShown] = useState(first);
  const { run, failure } = useAction(action);
  return (
    <Panel className="py-4">
      <Switch
        label={WORDS.boards.label}
        note={WORDS.boards.note}
        checked={shown}
        onChange={(publicBoards) => run({ publicBoards }, () => setShown(publicBoards))}
      />
      <Problem>{failure?.message}</Problem>
    </Panel>
  );
}

export function PasswordRow({ action }: { readonly action: Action<unknown> }): ReactNode {
  const [stage, setStage] = useState<"closed" | "open" | "changed">("closed");
  const about =
    stage === "changed" ? <span className="text-good">{WORDS.password.changed}</span> : WORDS.password.about;
  return (
    <Row title={WORDS.password.title} about={about}>
      <Button size="small" onClick={() => setStage("open")}>
        {WORDS.password.open}
      </Button>
      <Dialog title={WORDS.password.dialog} open={stage === "open"} onClose={() => setStage("closed")}>
        <Form action={action} button={WORDS.password.submit} onDone={() => setStage("changed")}>
          <PasswordEntry label={WORDS.password.current} data-autofocus />
          <NewPasswordEntry name="newPassword" label={WORDS.password.new} />
        </Form>
      </Dialog>
    </Row>
  );
}

export function RecoveryRow({
  held,
  action,
}: {
  readonly held: boolean;
  readonly action: Action<unknown, string>;
}): ReactNode {
  const [open, setOpen] = useState(false);
  const [made, setMade] = useState(false);
  const [code, setCode] = useState("");

  function show(next: string): void {
    setCode(next);
    setMade(true);
    // The old one has gone, so this must be seen even if the dialog was closed meanwhile.
    setOpen(true);
  }

  function close(): void {
    setOpen(false);
    setCode("");
  }

  const about = held || made ? WORDS.recovery.about : <span className="text-bad">{WORDS.recovery.none}</span>;
  return (
    <Row title={WORDS.recovery.title} about={about}>
      <Button size="small" onClick={() => setOpen(true)}>
        {WORDS.recovery.open}
      </Button>
      <Dialog title={WORDS.recovery.dialog} open={open} onClose={close}>
        {code ? (
          <RecoveryCode code={code} onKept={close} />
        ) : (
          <Form action={action} button={WORDS.recovery.submit} onDone={show}>
            <PasswordEntry data-autofocus />
          </Form>
        )}
      </Dialog>
    </Row>
  );
}

export function EraseRow({
  account,
  action,
}: {
  readonly account: Account;
  readonly action: Action<unknown>;
}): ReactNode {
  const [open, setOpen] = useState(false);
  const { taughtAlone } = account;

  async function leave(): Promise<void> {
    await forget(account.id).catch(() => undefined);
    depart();
    location.replace(pathForPlayer("/"));
  }

  return (
    <Row title={WORDS.erase.title} about={WORDS.erase.about}>
      <Button size="small" onClick={() => setOpen(true)}>
        {WORDS.erase.open}
      </Button>
      <Dialog title={WORDS.erase.dialog} open={open} onClose={() => setOpen(false)}>
        <p>{WORDS.erase.warning}</p>
        {taughtAlone.length > 0 && (
          <Panel look="notice" className="flex flex-col gap-2">
            <p>{WORDS.erase.taughtAlone}</p>
            <ul className="list-disc break-words ps-5">
              {taughtAlone.map(({ id, name, pupils }) => (
                <li key={id}>
                  {WORDS.erase.taughtClass({
                    name: isolated(name),
                    pupils,
                    b: (words) => <strong className="font-semibold">{words}</strong>,
                  })}
                </li>
              ))}
            </ul>
            <p className="text-sm text-soft">{WORDS.erase.spared}</p>
          </Panel>
        )}
        <Form
          action={action}
          extra={{ classIds: taughtAlone.map(({ id }) => id) }}
          button={WORDS.erase.submit}
          tone="plain"
          onDone={leave}
        >
          {account.bySchool ? (
            <Entry
              name="password"
              label={WORDS.erase.typeEmail({ email: <bdi dir="ltr">{account.email}</bdi> })}
              autoComplete="off"
            />
          ) : (
            <PasswordEntry />
          )}
        </Form>
      </Dialog>
    </Row>
  );
}
