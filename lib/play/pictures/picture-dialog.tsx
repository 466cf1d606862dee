import { lazy, type ReactNode, Suspense } from "react";
import { withWords, wordsOf } from "@/lib/platform/language/words";
import { Dialog } from "@/lib/ui/dialog";
import type { PictureRunProps } from "./picture-run";

const WORDS = wordsOf("pictureDialog");

const PictureRun = lazy(async () => ({ default: (await withWords(import("./picture-run"))).PictureRun }));

/** Pictures over a game, one after another. It is open while it has subjects, and loads the drawings only then. */
export function PictureDialog(run: PictureRunProps): ReactNode {
  return (
    <Dialog wide open={run.subjects.length > 0} onClose={run.onClose} title={WORDS.title}>
      <div className="flex h-[min(92dvh-6.5rem,36rem)] min-h-72 flex-col gap-3 text-start cramped:h-[36rem] tight:gap-1.5 short:h-[calc(92dvh-5.5rem)] short:min-h-52 short:flex-row">
        <Suspense fallback={<p className="m-auto text-soft">{WORDS.loading}</p>}>
          <PictureRun {...run} />
        </Suspense>
      </div>
    </Dialog>
  );
}
