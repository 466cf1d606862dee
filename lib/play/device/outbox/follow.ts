/** A player's finished solo cards and knowledge come down to this device, and their settings, language and monsters go both ways. */
import type { PlaySettings } from "@/db/schema/people";
import {
  type Bookmark,
  SOLO,
  type SoloHistory,
  type SoloHistoryReply,
  type SoloHistoryRequest,
} from "@/lib/play/records/sync-protocol";
import { changesSince, type MonsterChoice } from "@/lib/ui/monster-looks/choice";
import { collect, loadFeats } from "../feats";
import { adoptLanguage, unsentLanguage } from "../language";
import { adoptLearner, learnerRequest } from "../learning/snapshot";
import { adoptMonsterChoice, loadMonsterChoice } from "../own-monster";
import { isPerson, playingId } from "../playing";
import { ownKey, withStorage } from "../storage";
import { post } from "./post";
import { announce } from "./watch";

const FOLLOWED = "followed";

/** How far this device has read, and the player's solo settings as they were here when the server last had them. */
interface Followed {
  readonly bookmark?: Bookmark | null;
  readonly settings?: PlaySettings;
  /** Those that the server has. */
  readonly monsters?: readonly string[];
  readonly ownMonster?: MonsterChoice;
}

/** Whether the server's learner had to be passed over, since it lacked a move that was made as it came. */
let learnerOwed = false;

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** It needs the player's own sign-in, since an upload token reads nothing. */
export async function followPlayer(afresh: boolean): Promise<void> {
  if (!isPerson(playingId())) return;
  const followed = ((await withStorage((database) => database.get("settings", ownKey(FOLLOWED)))) ?? {}) as Followed;
  const here = (await withStorage((database) => database.get("settings", ownKey(SOLO)))) as PlaySettings | undefined;
  const changed = !same(here, followed.settings);
  const monsters = await loadFeats(playingId());
  const hasNewMonster = monsters.some((feat) => !followed.monsters?.includes(feat));
  const choice = await loadMonsterChoice(playingId());
  const ownMonster = changesSince(followed.ownMonster ?? {}, choice);
  const language = unsentLanguage(playingId());
  const hasChosen = Object.keys(ownMonster).length > 0 || language !== undefined;
  if (!afresh && !hasChosen && !changed && !hasNewMonster && !learnerOwed) return;

  const request: SoloHistoryRequest = {
    player: playingId(),
    bookmark: followed.bookmark,
    settings: changed ? here : undefined,
    monsters,
    ownMonster,
    language,
    knowledge: await learnerRequest(playingId()),
  };
  const response = await post("/api/v1/progress", request, "same-origin");
  if (!response.ok) throw new Error("The server did not give the player's progress.");
  const { progress } = (await response.json()) as SoloHistoryReply;
  learnerOwed = progress?.knowledge ? !(await adoptLearner(playingId(), progress.knowledge)) : false;
  if (!progress) return;
  adoptLanguage(playingId(), progress.settings.language, language);
  await collect(playingId(), progress.monsters ?? []);
  await adoptMonsterChoice(playingId(), progress.ownMonster ?? {}, choice);
  await keep(progress, here);
  announce("synced");
  if (progress.more) await followPlayer(true);
}

async function keep(
  { cards, bookmark, settings, monsters, ownMonster }: SoloHistory,
  asked: PlaySettings | undefined,
): Promise<void> {
  await withStorage(async (database) => {
    const transaction = database.transaction(["records", "settings"], "readwrite");
    const [records, kept] = [transaction.objectStore("records"), transaction.objectStore("settings")];

    async function write(): Promise<void> {
      for (const record of cards) {
        if (await records.index("id").count(record.id)) continue;
        await records.add({ record, keeper: playingId(), owners: [playingId()] });
      }
      // A setting that was changed here while the server was answering is left alone, and is sent next time.
      if (same(await kept.get(ownKey(SOLO)), asked)) await kept.put(settings, ownKey(SOLO));
      await kept.put({ bookmark, settings, monsters, ownMonster } satisfies Followed, ownKey(FOLLOWED));
    }
    await Promise.all([write(), transaction.done]);
  });
}
