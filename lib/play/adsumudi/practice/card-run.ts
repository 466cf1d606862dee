import { cardKey } from "@/lib/games/adsumudi/draw";
import { isOpenPractice } from "@/lib/games/adsumudi/practice/next-card";
import type { CardPractice } from "@/lib/games/adsumudi/practice/schema";
import { countsAsWork } from "@/lib/games/adsumudi/solo/credit";
import type { SoloState } from "@/lib/games/adsumudi/solo/rules";
import { track } from "@/lib/play/practice/track";
import type { Tracker } from "@/lib/play/practice/tracker";
import { CardSeries } from "../solo/card-series";
import { askDealer } from "../solo/dealer/ask";
import type { SoloSettings } from "../solo/endless";
import { CARDS_REMEMBERED, loadCards, loadSoloSettings } from "../solo/endless";

/** The Adsumudi cards of one practice, one record after another, apart from the player's endless play. */
export class CardRun extends CardSeries {
  /** By record, oldest first. */
  private readonly dealt = new Map<string, SoloState>();

  private constructor(
    private readonly tracker: Tracker,
    private readonly practice: CardPractice,
    readonly settings: SoloSettings,
    private readonly earlier: readonly SoloState[],
  ) {
    super(tracker.purpose);
    track(this.game, tracker, ({ record, state }) => {
      this.dealt.set(record.id, state);
      const over = state.outcome !== null;
      return { goes: Number(over), over, counts: countsAsWork(state) };
    });
  }

  /** Opens on the card that the player left, if they left one. */
  static async open(tracker: Tracker, practice: CardPractice): Promise<CardRun> {
    void askDealer("prepare", null);
    const cards = await loadCards(CARDS_REMEMBERED).catch(() => []);
    const states = cards.map(({ state }) => state);
    const run = new CardRun(tracker, practice, await loadSoloSettings(), states);
    const own = new Set(tracker.records());
    for (const { record, state } of cards) if (own.has(record.id)) run.dealt.set(record.id, state);

    const left = await run.game.lastOpen();
    if (left) await run.game.open(left);
    await run.next();
    return run;
  }

  protected async openNext(): Promise<void> {
    const open = this.game.snapshot().played;
    if ((open && !open.state.outcome) || this.tracker.isDone()) return;
    const { practice, settings } = this;
    const { deck } = settings;
    const level = practice.level ?? settings.level;
    const dealt = [...this.dealt.values()];
    if (isOpenPractice(practice)) {
      // It follows the player from where their own play has got to, and leaves that as it was.
      const asTheirOwn = dealt.map((state) => ({ ...state, setup: { ...state.setup, deck } }));
      const chosen = { ...settings, level, stars: practice.stars ?? [] };
      const setup = await this.dealFor(chosen, [...this.earlier, ...asTheirOwn]);
      const operators = deck === "junior" ? (["+", "-"] as const) : practice.operators;
      return this.game.begin({ ...setup, deck: "practice", ...(operators && { operators }) });
    }
    const recent = dealt.map(({ setup }) => setup.card);
    const { numbers, target, ...rating } = await askDealer("practice", {
      practice: stillToDo(practice, dealt),
      level,
      recent,
    });
    const { operators } = practice;
    return this.game.begin({ card: { numbers, target }, ...rating, deck: "practice", ...(operators && { operators }) });
  }
}

/** Of a teacher's own cards, one that did not count comes round again before any that was solved more often. */
function stillToDo(practice: CardPractice, dealt: readonly SoloState[]): CardPractice {
  if (practice.focus?.kind !== "cards") return practice;
  const solved = dealt.filter(countsAsWork).map(({ setup }) => cardKey(setup.card));
  const times = practice.focus.cards.map((card) => solved.filter((key) => key === cardKey(card)).length);
  const cards = practice.focus.cards.filter((_, place) => times[place] === Math.min(...times));
  return { ...practice, focus: { kind: "cards", cards } };
}
