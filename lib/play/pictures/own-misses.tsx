import { Shapes } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Subject } from "@/lib/learning/pictures/subject";
import { wordsOf } from "@/lib/platform/language/words";
import type { Occupant } from "@/lib/play/boards/table/board";
import { ChipButton } from "@/lib/ui/chip";
import { Dialog } from "@/lib/ui/dialog";
import { PictureDialog } from "./picture-dialog";

const WORDS = wordsOf("pictureDialog");

/** For a `Result`: offers each player at this screen the pictures of their own misses. */
export function OwnMisses({ occupants }: { readonly occupants: readonly Occupant[] }): ReactNode {
  const [open, setOpen] = useState<readonly Subject[]>([]);
  const [choosing, setChoosing] = useState(false);
  const missed = occupants.flatMap(({ name, misses = [] }, seat) => (misses.length > 0 ? { seat, name, misses } : []));
  const [first] = missed;
  if (!first) return null;
  const shared = occupants.filter(({ mine }) => mine).length > 1;
  return (
    <div>
      <ChipButton aria-haspopup="dialog" onClick={() => (shared ? setChoosing(true) : setOpen(first.misses))}>
        <Shapes />
        {shared ? WORDS.ourMisses : WORDS.ownMisses({ count: first.misses.length })}
      </ChipButton>
      <Dialog open={choosing} onClose={() => setChoosing(false)} title={WORDS.whoseMisses}>
        <div className="flex flex-wrap gap-2">
          {missed.map(({ seat, name, misses }) => (
            <ChipButton key={seat} aria-haspopup="dialog" onClick={() => setOpen(misses)}>
              <bdi>{name}</bdi>
            </ChipButton>
          ))}
        </div>
      </Dialog>
      <PictureDialog subjects={open} end="offered" closeLabel={WORDS.done} onClose={() => setOpen([])} />
    </div>
  );
}
