/** Making a room, and coming into one. */

import { isDeepStrictEqual } from "node:util";
import { and, eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { enrolments, teachers } from "@/db/schema/classes";
import { rooms } from "@/db/schema/rooms";
import { newestRules } from "@/lib/games/list";
import { newNickname } from "@/lib/people/accounts/nickname";
import { wordsOf } from "@/lib/platform/language/words";
import { readInput } from "@/lib/platform/read-input";
import { Refused } from "@/lib/platform/refused";
import { newCode, unguessable } from "@/lib/platform/secrets";
import type { Look } from "@/lib/ui/monster-looks/look";
import { updatePresence } from "./catch-up";
import { changeRoom } from "./change-room";
import { listedPupils } from "./listed-pupils";
import { STORED_NAMES } from "./member-names";
import type { OpenRoom } from "./open-room";
import { ROOM_CODE_LENGTH } from "./protocol";
import { type Room, requireTableMode } from "./room";
import { getMember, requireMember, type Visitor } from "./visitor";

const WORDS = wordsOf("joiningRefusals");

/** Sixty players, and those who watch. */
export const MOST_MEMBERS = 80;

type NewRoom = Omit<typeof rooms.$inferInsert, "code">;

/** A host's choice of game, checked: at the newest rules unless others are given, with the options that the kind of room fixes. */
export function readChoice(
  room: Pick<NewRoom, "classId" | "kind">,
  { game, rules = newestRules(game), options }: Pick<NewRoom, "game" | "rules" | "options">,
): Pick<Room, "game" | "rules" | "options"> {
  const { schemas, inRoom, wholeClass } = requireTableMode({ game, rules });
  if (room.kind === "whole-class" && !wholeClass) {
    throw new Refused("bad-input", WORDS.notForWholeClass, "game");
  }
  const fixed = inRoom?.({ inClass: Boolean(room.classId), wholeClass: room.kind === "whole-class" });
  const parsed = readInput(schemas.options, Object.assign({}, options, fixed));
  if (!parsed.ok) throw new Refused("bad-input", `${WORDS.badOptions} ${parsed.message}`, "options");
  return { game, rules, options: parsed.value };
}

/** An empty room. Gives its code. */
export async function insertRoom(db: Database, room: NewRoom): Promise<string> {
  const values = { ...room, ...readChoice(room, room) };
  for (;;) {
    const code = newCode(ROOM_CODE_LENGTH);
    const made = await db
      .insert(rooms)
      .values({ ...values, code })
      .onConflictDoNothing()
      .returning({ id: rooms.id });
    if (made.length > 0) return code;
  }
}

export async function makeRoom(db: Database, visitor: Visitor, game: string, options: unknown): Promise<Room> {
  return changeRoom(db, await insertRoom(db, { game, options }), (open) => admit(open, visitor, { owner: true }));
}

/** Coming in again is harmless: it is how a player gets back to their seat. */
export function joinRoom(db: Database, visitor: Visitor, code: string, plays = true, monster?: Look): Promise<Room> {
  return changeRoom(
    db,
    code,
    async (open) => {
      if (!getMember(open.room, visitor)) {
        if (open.room.kind === "daily") throw new Refused("daily", WORDS.othersDaily);
        const teaches = await requireAdmissible(open, visitor);
        if (open.room.kind === "table" && !teaches) {
          throw new Refused("other-table", WORDS.otherTable);
        }
        if (open.room.locked && !teaches) throw new Refused("locked", WORDS.locked);
        await admit(open, visitor, { owner: teaches, plays: plays && !teaches });
      }
      const member = requireMember(open.room, visitor);
      if (monster && !isDeepStrictEqual(monster, member.monster)) await open.changeMember(member, { monster });
      await updatePresence(open);
    },
    visitor,
  );
}

async function admit(
  open: OpenRoom,
  { identity, person }: Visitor,
  role: { owner: boolean; plays?: boolean },
): Promise<void> {
  if (identity === null) throw new Refused("no-cookie", WORDS.noCookie);
  if (open.room.members.length >= MOST_MEMBERS) throw new Refused("full", WORDS.full);
  const { classId } = open.room;
  const pupil = classId ? (await listedPupils(open.tx, classId)).find(({ id }) => id === person?.id) : undefined;
  const name = classId ? (pupil?.name ?? STORED_NAMES.teacher) : unusedNickname(open.room, person?.nickname);
  await open.addMember({ identity, personId: person?.id, name, level: pupil?.level, ...role });
}

export function unusedNickname({ members }: Room, wanted = newNickname(unguessable)): string {
  let name = wanted;
  while (members.some((member) => member.name === name)) name = newNickname(unguessable);
  return name;
}

/** Refuses an outsider to a class's room; any other room is for anyone. Gives whether the visitor teaches the class. */
async function requireAdmissible({ tx, room: { classId } }: OpenRoom, { person }: Visitor): Promise<boolean> {
  if (classId === null) return false;
  if (!person) throw new Refused("signed-out", WORDS.signInFirst);
  const list = person.kind === "adult" ? teachers : enrolments;
  if ((await tx.$count(list, and(eq(list.classId, classId), eq(list.personId, person.id)))) === 0) {
    throw new Refused("other-class", WORDS.otherClass);
  }
  return person.kind === "adult";
}
