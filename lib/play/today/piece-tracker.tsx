import type { ReactNode } from "react";
import type { GameRecord } from "@/lib/games/game";
import { getStop } from "@/lib/learning/path/stops";
import { asksSums, type Piece } from "@/lib/learning/session/piece";
import { type Session, shareDone } from "@/lib/learning/session/plan";
import { type NextSum, nextSumOf } from "@/lib/learning/session/sums";
import { wordsOf } from "@/lib/platform/language/words";
import type { Purpose } from "@/lib/play/device/held-game";
import { STOP_TITLES } from "@/lib/play/learning-words/path";
import type { AssignmentTracker } from "@/lib/play/practice/assignment-tracker";
import type { Counted, Tracker } from "@/lib/play/practice/tracker";
import { Dots } from "@/lib/ui/dots";
import type { HeldSession } from "./held-session";

const WORDS = wordsOf("today");

const DOTS = 6;

export function SessionDots({ session }: { readonly session: Session }): ReactNode {
  const done = DOTS * shareDone(session);
  return <Dots done={done} total={DOTS} label={WORDS.progress({ done: Math.floor(done), total: DOTS })} />;
}

/** Counts the piece that a session is at. Set work is also counted for its assignment, just as it is at `/practice`. */
export class PieceTracker implements Tracker {
  readonly purpose: Purpose;
  readonly hints: boolean;
  readonly isSetWork: boolean;
  readonly isPiece = true;
  readonly finishLabel: string;
  readonly nextSum?: NextSum;
  private readonly begun: Piece;
  private readonly place: number;

  constructor(
    private readonly held: HeldSession,
    private readonly work: AssignmentTracker | null,
  ) {
    const { pieces, parts, seed } = held.snapshot().session;
    const [piece, { player }] = [held.piece(), held];
    [this.begun, this.place] = [piece, pieces.length];
    this.purpose = work?.purpose ?? { bookmark: held.bookmark(), resumes: piece.open?.record ?? null };
    this.hints = work?.hints ?? true;
    this.isSetWork = work !== null;
    this.finishLabel = pieces.length < parts.length ? WORDS.next : WORDS.finish;
    if (asksSums(piece)) this.nextSum = (answered) => nextSumOf(held.piece(), player, seed, answered);
  }

  records(): readonly string[] {
    return this.work?.records() ?? [];
  }

  note(record: GameRecord, standing: Counted): void {
    this.work?.note(record, standing);
    // A computer's last move can land after its game has been left.
    if (this.held.snapshot().session.pieces.length !== this.place) return;
    this.held.note(record, standing, this.work?.isDone() ?? false);
  }

  isDone(): boolean {
    return this.held.piece().done;
  }

  chip(): ReactNode {
    return <SessionDots session={this.held.snapshot().session} />;
  }

  heading(): ReactNode {
    const words = this.work ? WORDS.setWork({ count: this.work.countInWords() }) : headingOf(this.begun);
    return <p className="-mt-1 shrink-0 truncate text-sm text-soft">{words}</p>;
  }
}

function headingOf(piece: Piece): string {
  const stop = getStop(piece.stop ?? "");
  return stop ? WORDS.stop({ number: stop.number, title: STOP_TITLES[stop.id] }) : WORDS.headings[piece.part];
}
