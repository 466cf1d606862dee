import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { GameRecord } from "@/lib/games/game";
import { wordsOf } from "@/lib/platform/language/words";
import { countDone, isDone, type StoredAssignment, withRecord } from "@/lib/play/device/assignments";
import type { Purpose } from "@/lib/play/device/held-game";
import { Chip } from "@/lib/ui/chip";
import type { Counted, Tracker } from "./tracker";

const WORDS = wordsOf("homeSetWork");

/** Counts the finished records of the assignment that is being played, or of a teacher's trial of one. */
export class AssignmentTracker implements Tracker {
  readonly purpose: Purpose;
  readonly hints: boolean;
  readonly isSetWork = true;
  readonly isPiece = false;
  readonly finishLabel: string;
  private readonly listeners = new Set<() => void>();

  constructor(
    private stored: StoredAssignment,
    { trial = false } = {},
  ) {
    const { id, hints } = stored.assigned;
    this.purpose = trial ? "trial" : { assignment: id, bookmark: `assignment:${id}` };
    this.hints = hints;
    this.finishLabel = WORDS.finish;
  }

  // These two are shaped for React's `useSyncExternalStore`.
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };
  readonly snapshot = (): StoredAssignment => this.stored;

  records(): readonly string[] {
    return [...this.stored.assigned.counted, ...this.stored.tally.begun];
  }

  note({ id }: GameRecord, { counts }: Counted): void {
    const { assigned, tally } = this.stored;
    if ((counts ? tally.finished : tally.begun).includes(id)) return;
    this.stored = { assigned, tally: withRecord(tally, id, counts) };
    for (const listener of this.listeners) listener();
  }

  isDone(): boolean {
    return isDone(this.stored);
  }

  countInWords(): string {
    return WORDS.count({ done: countDone(this.stored), amount: this.stored.assigned.amount });
  }

  chip(): ReactNode {
    return (
      <Chip aria-live="polite">
        <CircleCheck role="img" aria-label={WORDS.done} className="max-sm:sr-only" />
        {this.countInWords()}
      </Chip>
    );
  }

  /** What the assignment is, over a bar that fills as it is done. */
  heading(): ReactNode {
    const { title, amount } = this.stored.assigned;
    return (
      <div className="-mt-1 shrink-0">
        <p className="truncate text-sm text-soft">
          {this.purpose === "trial" && <strong className="text-ink">{WORDS.trial} </strong>}
          {this.isDone() && <strong className="text-ink">{WORDS.allDone} </strong>}
          {title}
        </p>
        <div aria-hidden className="mt-0.5 h-1.5 rounded-full bg-ink/8">
          <div
            className="h-full rounded-full bg-accent motion-safe:transition-[width]"
            style={{ width: `${(100 * countDone(this.stored)) / amount}%` }}
          />
        </div>
      </div>
    );
  }
}
