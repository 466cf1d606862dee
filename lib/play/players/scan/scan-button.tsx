import { ScanLine } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { localPath } from "@/lib/platform/language/local-path";
import { wordsOf } from "@/lib/platform/language/words";
import { Button } from "@/lib/ui/button";
import { Dialog } from "@/lib/ui/dialog";
import { Problem } from "@/lib/ui/problem";
import { cameraProblem, codesSeen, type ScanProblem } from "./camera";
import { scannedPath } from "./scanned-path";

const WORDS = wordsOf("scanner");

/** An iPad's own camera opens a code in Safari, never in the installed app. So the app has a scanner. */
export function ScanButton({ className }: { readonly className?: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button className={className} onClick={() => setOpen(true)}>
        <ScanLine /> {WORDS.scan}
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title={WORDS.scan}>
        <Scanner setOpen={setOpen} />
      </Dialog>
    </>
  );
}

function Scanner({ setOpen }: { readonly setOpen: (open: boolean) => void }): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  const [problem, setProblem] = useState<ScanProblem | null>(null);

  useEffect(() => {
    const closing = new AbortController();
    async function scan(view: HTMLVideoElement): Promise<void> {
      for await (const text of codesSeen(view, closing.signal)) {
        const path = scannedPath(text, location.origin, location.search);
        if (path) {
          // Or Back would show a scanner whose camera is off.
          setOpen(false);
          return location.assign(localPath(path));
        }
        setProblem("not-ours");
      }
    }
    if (video.current) scan(video.current).catch((error) => closing.signal.aborted || setProblem(cameraProblem(error)));
    return () => closing.abort();
  }, [setOpen]);

  return (
    <>
      {problem ? <Problem>{WORDS.problems[problem]}</Problem> : <p>{WORDS.aim}</p>}
      {(problem === null || problem === "not-ours") && (
        <video
          ref={video}
          muted
          playsInline
          aria-label={WORDS.view}
          className="aspect-4/3 max-h-[50dvh] w-full rounded-2xl bg-edge object-cover"
        />
      )}
    </>
  );
}
