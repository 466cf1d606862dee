import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Subject } from "@/lib/learning/pictures/subject";
import { wordsOf } from "@/lib/platform/language/words";
import { Button } from "@/lib/ui/button";
import { ReadAloud } from "@/lib/ui/read-aloud";
import { SubjectPicture } from "./subject-picture";

const WORDS = wordsOf("pictureDialog");

export interface PictureRunProps {
  readonly subjects: readonly Subject[];
  /** Whether the step that gives the answer comes last, or is left out. */
  readonly end: "offered" | "withheld";
  /** On the button after the last picture. */
  readonly closeLabel: string;
  readonly onClose: () => void;
}

/** What a `PictureDialog` holds. */
export function PictureRun({ subjects, end, closeLabel, onClose }: PictureRunProps): ReactNode {
  const [at, setAt] = useState(0);
  const frame = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the keyboard starts each picture from its Next button
  useEffect(() => frame.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus(), [at]);
  const subject = subjects[at];
  const isLast = at >= subjects.length - 1;
  return (
    <div data-reads className="contents">
      <div ref={frame} className="min-h-0 min-w-0 flex-1 pb-1">
        {subject && <SubjectPicture key={at} inDialog subject={subject} end={end} />}
      </div>
      <div className="flex shrink-0 flex-wrap items-center justify-end gap-3 short:flex-col short:justify-end">
        {subjects.length > 1 && (
          <p className="me-auto text-sm text-soft">{WORDS.place({ at: at + 1, count: subjects.length })}</p>
        )}
        <ReadAloud />
        <Button size="small" onClick={isLast ? onClose : () => setAt(at + 1)}>
          {isLast ? closeLabel : WORDS.nextPicture}
        </Button>
      </div>
    </div>
  );
}
