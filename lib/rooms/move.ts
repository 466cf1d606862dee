import { z } from "zod";
import type { Database } from "@/db/database";
import { idSchema, stepSchema } from "@/lib/games/schema";
import { Refused } from "@/lib/server/refused";
import { changeRoom } from "./change-room";
import { addEvent, requireSpace } from "./play";
import { type Room, requireGame } from "./room";
import { requireMember, type Visitor } from "./visitor";

/** It names no seat: that comes from who sent it. `play` is the game that it was made in. */
export const sentMoveSchema = z.object({ play: idSchema, id: idSchema, step: stepSchema, move: z.unknown() });

/** A refusal has the game's own code. Its words are the board's. */
export function sendMove(
  db: Database,
  visitor: Visitor,
  code: string,
  sent: z.infer<typeof sentMoveSchema>,
): Promise<Room> {
  return changeRoom(
    db,
    code,
    async (open) => {
      const member = requireMember(open.room, visitor);
      if (sent.play !== open.room.recordId) throw refused("game-over");
      if (member.seat === null) throw refused("not-your-turn");
      const { schemas, timedAs } = requireGame(open.room.game);
      const move = schemas.move.safeParse(sent.move);
      if (!move.success) throw new Refused("bad-input", "That is not a move of this game.", "move");
      const made = timedAs?.(move.data, visitor.person?.settings.noTimers ?? false) ?? move.data;
      requireSpace(open.room);
      // The seat is part of the id, so that nobody can use up another's.
      const id = `${member.seat}-${sent.id}`.slice(0, 64);
      const refusal = await addEvent(open, { kind: "move", seat: member.seat, step: sent.step, move: made }, { id });
      if (refusal) throw refused(refusal.code);
    },
    visitor,
  );
}

/** Its field tells the screen to look up the board's words for it. */
export function refused(code: string): Refused {
  return new Refused(code, "The game did not allow that.", "rules");
}
