/** How a pupil hears of their class's game, and finds their place in it. */
import { and, desc, eq, isNull } from "drizzle-orm";
import type { Database } from "@/db/database";
import { classes, enrolments } from "@/db/schema/classes";
import { rooms } from "@/db/schema/rooms";
import { LEVELS } from "@/lib/games/level";
import { type Person, requirePerson } from "@/lib/people/accounts/person";
import { Refused } from "@/lib/platform/refused";
import { insertRoom } from "@/lib/play/rooms/join";
import { type ListedPupil, listedPupils } from "@/lib/play/rooms/listed-pupils";
import { getRoom } from "@/lib/play/rooms/load";
import { type Member, type Room, requireTableMode } from "@/lib/play/rooms/room";
import { codesOf, keepPlaces } from "./class-rooms";
import type { Invitation } from "./protocol";
import { titleInClass } from "./title";

export function invitationTo({ game, kind }: Pick<Room, "game" | "kind">): Invitation {
  return { mode: game, title: titleInClass(game), atTables: kind === "table" };
}

export async function getInvitation(db: Database, viewer: Person | null): Promise<Invitation | null> {
  const room = viewer && (await latestRoom(db, viewer));
  return room ? invitationTo(room) : null;
}

/** The code of the pupil's room. One who was not dealt in is given a place first. */
export function findPlace(db: Database, viewer: Person | null): Promise<string> {
  const person = requirePerson(viewer);
  return db.transaction(async (tx) => {
    const on = await latestRoom(tx, person);
    if (!on) throw hasFinished();
    const { code: anyCode, ...table } = on;
    const { classId } = table;
    if (table.kind !== "table") return anyCode;

    // Latecomers take turns, so that two are not given one seat.
    await tx.select({ id: classes.id }).from(classes).where(eq(classes.id, classId)).for("no key update");
    const codes = await codesOf(tx, classId);
    const found = await Promise.all(codes.map((code) => getRoom(tx, code)));
    const tables = found.filter((room): room is Room => room?.kind === "table");
    const own = tables.find(({ members }) => members.some(({ personId }) => personId === person.id));
    if (own) return own.code;

    const pupil = (await listedPupils(tx, classId)).find(({ id }) => id === person.id);
    if (!pupil || tables.length === 0) throw hasFinished();
    const code = bestTable(tables, pupil)?.code ?? (await insertRoom(tx, table));
    await keepPlaces(tx, code, [pupil]);
    return code;
  });
}

/** Of those with a seat to spare: one where a pupil is alone, or else the nearest in level, and then the smallest. */
function bestTable(tables: readonly Room[], { level }: ListedPupil): Room | undefined {
  const pupilsAt = ({ members }: Room): Member[] =>
    members.filter(({ plays, computer, removed }) => plays && !computer && !removed);
  const count = (table: Room): number => pupilsAt(table).length;
  const gap = (table: Room): number =>
    Math.min(
      LEVELS.length,
      ...pupilsAt(table).map((one) => Math.abs(LEVELS.indexOf(one.level) - LEVELS.indexOf(level))),
    );
  return tables
    .filter((table) => !table.locked && count(table) < requireTableMode(table).game.seats(table.options).most)
    .sort((a, b) => Number(count(b) === 1) - Number(count(a) === 1) || gap(a) - gap(b) || count(a) - count(b))[0];
}

type ClassRoom = Pick<Room, "code" | "kind" | "game" | "rules" | "options"> & { readonly classId: string };

/** A pupil can be in two classes, and one of them may have left a game open, so this is the room that changed last. */
async function latestRoom(db: Database, pupil: Person): Promise<ClassRoom | undefined> {
  const [room] = await db
    .select({
      classId: classes.id,
      code: rooms.code,
      kind: rooms.kind,
      game: rooms.game,
      rules: rooms.rules,
      options: rooms.options,
    })
    .from(enrolments)
    .innerJoin(classes, eq(classes.id, enrolments.classId))
    .innerJoin(rooms, eq(rooms.classId, classes.id))
    .where(and(eq(enrolments.personId, pupil.id), isNull(classes.archivedAt)))
    .orderBy(desc(rooms.updatedAt))
    .limit(1);
  return room;
}

function hasFinished(): Refused {
  // Not translated: only the JSON API gives it.
  return new Refused("not-found", "That game has finished.");
}
