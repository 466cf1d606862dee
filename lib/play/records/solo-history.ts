/** What follows a player from one device to another: settings, monsters, knowledge and finished solo records. */

import { and, eq, inArray, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/database";
import { type PlaySettings, people } from "@/db/schema/people";
import { records, seats } from "@/db/schema/records";
import { starsSchema } from "@/lib/games/adsumudi/schema";
import type { GameRecord } from "@/lib/games/game";
import { MODES } from "@/lib/games/list";
import { idSchema } from "@/lib/games/schema";
import { levelSchema } from "@/lib/games/table/schema";
import { byOtherClock } from "@/lib/learning/model/answers";
import { LEARNER_VERSION } from "@/lib/learning/model/model";
import type { Person } from "@/lib/people/accounts/person";
import { digest } from "@/lib/platform/secrets";
import { addFeats, featsSchema } from "./feats";
import { learnersOf } from "./learners";
import { changeOwnMonster, monsterChoiceSchema } from "./own-monster";
import type { LearnerRequest, SentLearner, SoloHistoryReply, SoloHistoryRequest } from "./sync-protocol";

const FOLLOWING = MODES.filter(({ followsPlayer }) => followsPlayer).map(({ game }) => game.id);
export const CARDS_AT_ONCE = 200;

export const soloHistoryRequestSchema: z.ZodType<SoloHistoryRequest> = z.object({
  player: z.string().max(64),
  bookmark: z.object({ count: z.int32().min(1), id: idSchema }).nullish(),
  settings: z
    .object({
      level: levelSchema,
      deck: z.enum(["standard", "junior"]),
      stars: z.array(starsSchema).max(3),
      ownArithmetic: z.boolean(),
      setAt: z.int().min(0),
    })
    .partial()
    .optional(),
  monsters: featsSchema.optional(),
  ownMonster: monsterChoiceSchema.optional(),
  // It is not looked up, since a device may be newer than its server.
  language: z
    .string()
    .regex(/^[a-z-]{2,20}$/i)
    .optional(),
  knowledge: z.object({ version: z.int(), now: z.int(), stamp: z.string().max(100).optional() }).optional(),
});

/** What follows a player, after any change, with their next finished solo cards. For anyone else there is nothing. */
export async function exchangeSoloHistory(
  db: Database,
  viewer: Person | null,
  {
    player,
    bookmark = null,
    settings: changed,
    monsters: found = [],
    ownMonster = {},
    language,
    knowledge: asked,
  }: SoloHistoryRequest,
): Promise<SoloHistoryReply> {
  if (viewer?.id !== player) return { progress: null };
  const settings =
    changed || language
      ? await changeSettings(db, player, { ...changed, ...(language && { language }) })
      : viewer.settings;
  const monsters = await addFeats(db, player, found);
  const knowledge = asked && (await newerLearner(db, player, asked));

  // The list starts again if it has shifted under the bookmark, as it does when two pupils are merged.
  const [marked, ...after] = bookmark ? await finishedCards(db, player, bookmark.count - 1, CARDS_AT_ONCE + 1) : [];
  const from = marked?.id === bookmark?.id ? bookmark : null;
  const cards = from ? after : await finishedCards(db, player, 0, CARDS_AT_ONCE);
  const last = cards.at(-1);
  const reached = last ? { count: (from?.count ?? 0) + cards.length, id: last.id } : from;
  return {
    progress: {
      settings,
      monsters,
      ownMonster: await changeOwnMonster(db, player, ownMonster),
      cards,
      bookmark: reached,
      more: cards.length === CARDS_AT_ONCE,
      ...(knowledge && { knowledge }),
    },
  };
}

async function newerLearner(db: Database, personId: string, asked: LearnerRequest): Promise<SentLearner | undefined> {
  const clockError = asked.now - Date.now();
  const learner = asked.version === LEARNER_VERSION && (await learnersOf(db, [personId])).get(personId);
  if (!learner) return undefined;
  const stamp = digest(JSON.stringify(learner));
  return stamp === asked.stamp ? undefined : { learner: byOtherClock(learner, clockError), stamp };
}

/** A device that has not heard of a teacher's latest change cannot undo it. */
async function changeSettings(db: Database, personId: string, sent: PlaySettings): Promise<PlaySettings> {
  const { setAt = 0, ...changed } = sent;
  const { deck, stars, language } = changed;
  const unheard = sql`coalesce((${people.settings} ->> 'setAt')::bigint, 0) > ${setAt}::bigint`;
  const taken = sql`case when ${unheard} then ${JSON.stringify({ deck, stars, language })}::text else ${JSON.stringify(changed)}::text end`;
  const [person] = await db
    .update(people)
    .set({ settings: sql`${people.settings} || (${taken})::jsonb` })
    .where(eq(people.id, personId))
    .returning({ settings: people.settings });
  return person?.settings ?? changed;
}

/** In the order that the server saw them finished, each dated by the server's clock. */
async function finishedCards(db: Database, personId: string, skip: number, most: number): Promise<GameRecord[]> {
  const { id, game, rules, setup, events, beganAt } = records;
  const found = await db
    .select({ id, game, rules, setup, events, beganAt })
    .from(seats)
    .innerJoin(records, eq(records.id, seats.recordId))
    .where(and(eq(seats.personId, personId), inArray(seats.game, FOLLOWING), eq(records.over, true)))
    .orderBy(records.updatedAt, records.beganAt, records.id)
    .offset(skip)
    .limit(most);
  return found.map(({ beganAt: began, ...record }) => ({ ...record, startedAt: began.getTime() }));
}
