"use client";

import { Dices, LogOut } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Account } from "@/lib/people/adults/account";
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
      <LogOut /> Sign out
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
      You play as <strong className="font-semibold text-ink">{nickname}</strong>. Other players see no other name.
      <Problem>{failure?.message}</Problem>
    </>
  );
  return (
    <Row title="Nickname" about={about}>
      <Button size="small" aria-busy={pending} onClick={() => run(null, take)}>
        <Dices /> Draw another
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
        label="Show me on the public boards"
        note="Anyone can see your nickname and points there. Turning this off hides your past points too."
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
    stage === "changed" ? (
      <span className="text-good">Changed. Your other devices are signed out.</span>
    ) : (
      "Changing it signs out your other devices."
    );
  return (
    <Row title="Password" about={about}>
      <Button size="small" onClick={() => setStage("open")}>
        Change password
      </Button>
      <Dialog title="Change your password" open={stage === "open"} onClose={() => setStage("closed")}>
        <Form action={action} button="Change it" onDone={() => setStage("changed")}>
          <PasswordEntry label="Current password" data-autofocus />
          <NewPasswordEntry name="newPassword" label="New password" />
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

  const about =
    held || made ? (
      "It sets a new password if you forget yours. Making another ends the old one."
    ) : (
      <span className="text-bad">You have none. Make one now, in case you forget your password.</span>
    );
  return (
    <Row title="Recovery code" about={about}>
      <Button size="small" onClick={() => setOpen(true)}>
        Make a new code
      </Button>
      <Dialog title="A new recovery code" open={open} onClose={close}>
        {code ? (
          <RecoveryCode code={code} onKept={close} />
        ) : (
          <Form action={action} button="Show my new code" onDone={show}>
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
    <Row
      title="Erase your account"
      about="Your account and your games go for good, with any class that has no other teacher."
    >
      <Button size="small" onClick={() => setOpen(true)}>
        Erase my account
      </Button>
      <Dialog title="Erase your account?" open={open} onClose={() => setOpen(false)}>
        <p>This cannot be undone. A class that has another teacher stays with them.</p>
        {taughtAlone.length > 0 && (
          <Panel look="notice" className="flex flex-col gap-2">
            <p>You are the only teacher of these, so they go too, with their pupils and all their work:</p>
            <ul className="list-disc break-words ps-5">
              {taughtAlone.map(({ id, name, pupils }) => (
                <li key={id}>
                  <strong className="font-semibold">{name}</strong>, {pupils} {pupils === 1 ? "pupil" : "pupils"}
                </li>
              ))}
            </ul>
            <p className="text-sm text-soft">
              A pupil who is also in another class is spared. To keep a class, first invite a co-teacher from its
              settings.
            </p>
          </Panel>
        )}
        <Form
          action={action}
          extra={{ classIds: taughtAlone.map(({ id }) => id) }}
          button="Erase it for good"
          tone="plain"
          onDone={leave}
        >
          {account.bySchool ? (
            <Entry name="password" label={`Type ${account.email} to be sure`} autoComplete="off" />
          ) : (
            <PasswordEntry />
          )}
        </Form>
      </Dialog>
    </Row>
  );
}
