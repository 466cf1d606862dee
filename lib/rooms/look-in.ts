import type { Database } from "@/db/database";
import { tidyCode } from "@/lib/server/secrets";
import { readRoom } from "./change-room";
import { HEARTBEAT_MS } from "./protocol";
import type { Room } from "./room";
import { requireMember, type Visitor } from "./visitor";
import { heardFrom } from "./watch";

/** A member's look at their room, which also shows that they are still there. */
export async function lookIn(db: Database, visitor: Visitor, typed: string): Promise<Room> {
  const room = await readRoom(db, tidyCode(typed));
  const member = requireMember(room, visitor);
  if (room.now - member.seenAt.getTime() < HEARTBEAT_MS) return room;
  await heardFrom(db, [member.id]);
  return member.present ? room : readRoom(db, room.code);
}
