import { Download, FolderOpen } from "lucide-react";
import { type ReactNode, useState } from "react";
import { nicknameWords } from "@/lib/people/accounts/nickname-words";
import { withWords, wordsOf } from "@/lib/platform/language/words";
import type { FamilyPlayer } from "@/lib/play/device/family";
import { Button, ButtonLink, buttonClasses } from "@/lib/ui/button";
import { Dialog } from "@/lib/ui/dialog";
import { Problem } from "@/lib/ui/problem";
import type { Opened } from "./transfer";
import { useStorageWork } from "./use-storage-work";

const WORDS = wordsOf("playerFile");

/** The file is made first and then offered as a link, since Safari may drop a download that does not follow a tap at once. */
export function SaveButton({ player }: { readonly player: FamilyPlayer }): ReactNode {
  const [made, setMade] = useState<{ readonly name: string; readonly url: string }>();
  const [open, setOpen] = useState(false);
  const { run, pending, problem } = useStorageWork();
  const name = nicknameWords(player.name);

  async function make(): Promise<void> {
    setOpen(true);
    // Not as the dialog closes, when an iPad may still be asking whether to download it.
    if (made) URL.revokeObjectURL(made.url);
    setMade(undefined);
    const file = await (await withWords(import("./transfer"))).savePlayer(player.id);
    setMade({ name: file.name, url: URL.createObjectURL(file) });
  }

  return (
    <>
      <Button size="small" aria-haspopup="dialog" onClick={() => run(make)}>
        <Download />
        {WORDS.save({ name })}
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title={WORDS.save({ name })}>
        <p role="status">{pending ? WORDS.making : made && WORDS.howToOpen}</p>
        <Problem>{problem}</Problem>
        {made && (
          <ButtonLink tone="main" href={made.url} download={made.name}>
            <Download />
            {WORDS.download}
          </ButtonLink>
        )}
      </Dialog>
    </>
  );
}

export function OpenButton({ onOpened }: { readonly onOpened: (playerId: string) => void }): ReactNode {
  const [opened, setOpened] = useState<Opened | null>(null);
  const { run, pending, problem } = useStorageWork();

  async function open(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    setOpened(null);
    try {
      const result = await (await withWords(import("./transfer"))).openPlayer(file);
      setOpened(result);
      onOpened(result.player.id);
    } finally {
      // Or else choosing the same file again would fire no change.
      input.value = "";
    }
  }

  return (
    <>
      <label className={buttonClasses({ size: "small" }, "has-focus-visible:focus-ring relative")}>
        <FolderOpen />
        {WORDS.open}
        {/* An iPad greys out any file whose ending it does not know, which is why ours is plain `.json`. */}
        <input
          type="file"
          accept=".json,application/json"
          className="absolute inset-0 size-full cursor-pointer opacity-0"
          onChange={({ currentTarget }) => run(() => open(currentTarget))}
        />
      </label>
      <p role="status" className="w-full font-medium empty:sr-only">
        {pending ? WORDS.opening : opened && sentencesOn(opened).join(" ")}
      </p>
      <Problem>{problem}</Problem>
    </>
  );
}

function sentencesOn({ player, isNew, added, held, taken }: Opened): string[] {
  const name = nicknameWords(player.name);
  const main = isNew ? WORDS.arrived({ name, games: added + held }) : WORDS.merged({ name, games: added });
  return taken > 0 ? [main, WORDS.taken({ games: taken })] : [main];
}
