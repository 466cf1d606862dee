import type { Person } from "@/lib/people/accounts/person";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import { refusedInRoom } from "./refusals";
import { isHost, type Member, type Room } from "./room";

const WORDS = wordsOf("orderRefusals");

/** Whoever is asking something of a room, member or not. */
export interface Visitor {
  /** A person's id, or the hash of a guest's cookie. Null for a guest who has none yet. */
  readonly identity: string | null;
  readonly person: Person | null;
}

export function getMember({ members }: Room, { identity }: Visitor): Member | undefined {
  return identity === null ? undefined : members.find((member) => member.identity === identity);
}

export function notAMember(): Refused {
  return refusedInRoom("not-a-member");
}

export function requireMember(room: Room, visitor: Visitor): Member {
  const member = getMember(room, visitor);
  if (!member) throw notAMember();
  if (member.removed) throw refusedInRoom("removed");
  return member;
}

export function requireHost(room: Room, visitor: Visitor): Member {
  const member = requireMember(room, visitor);
  if (!isHost(room, member)) throw new Refused("not-the-host", WORDS.notTheHost);
  return member;
}
