"use client";

import { Download, Share, SquarePlus } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { ChipButton } from "@/lib/ui/chip";
import { Dialog } from "@/lib/ui/dialog";
import { Tile } from "@/lib/ui/tile";
import { promptToInstall, useInstallOffer } from "./install-offer";

const WORDS = wordsOf("install");

const b = (words: ReactNode): ReactElement => <strong>{words}</strong>;

/** A quiet chip, shown only where the app can be installed and is not running installed. */
export function InstallPrompt(): ReactNode {
  const offer = useInstallOffer();
  const [explaining, setExplaining] = useState(false);
  if (offer === "none") return null;
  return (
    <>
      <ChipButton onClick={offer === "prompt" ? promptToInstall : () => setExplaining(true)}>
        <Download />
        <span className="max-md:sr-only">{WORDS.install}</span>
      </ChipButton>
      <Dialog open={explaining} onClose={() => setExplaining(false)} title={WORDS.title}>
        <p className="text-soft">{WORDS.why}</p>
        <ol className="flex flex-col gap-4 [--tile:3rem] *:flex *:items-center *:gap-4">
          <li>
            <Tile shape="square">
              <Share />
            </Tile>
            <span>{WORDS.share({ b })}</span>
          </li>
          <li>
            <Tile shape="square">
              <SquarePlus />
            </Tile>
            <span>{WORDS.add({ b })}</span>
          </li>
        </ol>
      </Dialog>
    </>
  );
}
