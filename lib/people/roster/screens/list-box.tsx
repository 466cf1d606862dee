import { FileSpreadsheet, Upload, X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Button } from "@/lib/ui/button";
import { ChipButton } from "@/lib/ui/chip";
import { Panel } from "@/lib/ui/panel";
import { Select } from "@/lib/ui/select";
import { useEarlyTyping } from "@/lib/ui/use-early-typing";
import { looksOf } from "../decode";
import type { Reading } from "./use-roster";

const WORDS = wordsOf("addPupils");

/** Where a list is pasted, dropped or chosen. */
export function ListBox({ content, fileName, encoding, paste, load, amend }: Reading): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const box = useEarlyTyping<HTMLTextAreaElement>(paste);
  return (
    <div className="flex flex-col gap-3">
      {typeof content === "string" ? (
        <label className="flex flex-col gap-1.5">
          <span className="font-display font-semibold text-xl">{WORDS.box.title}</span>
          {/* Some browsers send what they spell-check to their maker. */}
          <textarea
            ref={box}
            value={content}
            onChange={({ target }) => paste(target.value)}
            onDrop={(event) => {
              const [file] = event.dataTransfer.files;
              if (!file) return;
              event.preventDefault();
              load(file);
            }}
            placeholder={WORDS.box.placeholder}
            spellCheck={false}
            autoComplete="off"
            autoCorrect="off"
            wrap="off"
            dir="auto"
            className="h-36 w-full rounded-xl border-2 border-ink bg-surface p-3 placeholder:text-soft md:h-64"
          />
        </label>
      ) : (
        <Panel className="flex items-center gap-3">
          <FileSpreadsheet className="size-6 shrink-0 text-accent" />
          <span className="wrap-anywhere flex-1 font-medium">
            <bdi>{fileName}</bdi>
          </span>
          <ChipButton aria-label={WORDS.box.putAway} onClick={() => paste("")}>
            <X />
          </ChipButton>
        </Panel>
      )}
      {encoding && content instanceof Uint8Array && (
        <Panel look="notice" className="flex flex-col gap-2 text-sm">
          <p>{WORDS.box.notUnicode({ encoding })}</p>
          <Select
            label={WORDS.box.looks}
            options={looksOf(content)}
            value={encoding}
            onChange={(other) => amend({ encoding: other })}
          />
        </Panel>
      )}
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) load(file);
          // So that the same file can be chosen again once it is mended.
          target.value = "";
        }}
      />
      <Button size="small" className="self-start" onClick={() => chooser.current?.click()}>
        <Upload />
        {typeof content === "string" ? WORDS.box.chooseFile : WORDS.box.chooseAnother}
      </Button>
      <p className="text-sm text-soft">{WORDS.box.formats}</p>
    </div>
  );
}
