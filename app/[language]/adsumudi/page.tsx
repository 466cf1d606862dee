import { LayoutGrid, Lightbulb, Play, Pointer, Presentation, Users } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Levels } from "@/lib/play/adsumudi/guide/levels";
import { Rules } from "@/lib/play/adsumudi/guide/rules";
import { ButtonLink } from "@/lib/ui/button";
import { PageShell } from "@/lib/ui/page-shell";
import { Section } from "@/lib/ui/section";
import { Stars } from "@/lib/ui/stars";

const WORDS = wordsOf("adsumudiRules");
const CARD_WORDS = wordsOf("adsumudiCard");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

export default function RulesPage(): ReactNode {
  return (
    <PageShell
      game="adsumudi"
      title={CARD_WORDS.game}
      chips={
        <ButtonLink href="/adsumudi/solo" tone="main" size="small">
          <Play className="fill-current" />
          {WORDS.play}
        </ButtonLink>
      }
    >
      <Section title={WORDS.howToPlay} lead={WORDS.howToPlayLead}>
        <Rules />
      </Section>
      <Section title={WORDS.levels} lead={WORDS.levelsLead}>
        <Levels />
      </Section>
      <Section title={WORDS.goodToKnow}>
        <ul className="list-disc space-y-2 ps-5 marker:text-accent sm:text-lg">
          <li>{WORDS.stars({ least: <Stars count={1} />, most: <Stars count={3} /> })}</li>
          <li>{WORDS.everyLevel}</li>
          <li>{WORDS.onTheWay}</li>
          <li>{WORDS.digits}</li>
          <li>{WORDS.stuck}</li>
        </ul>
      </Section>
      <nav aria-label={WORDS.next} className="grid gap-4 sm:grid-cols-3">
        <ButtonLink href="/adsumudi/solo" tone="main">
          <Play className="fill-current" />
          {WORDS.start}
        </ButtonLink>
        <ButtonLink href="/adsumudi/solo?show-me">
          <Pointer />
          {WORDS.showMe}
        </ButtonLink>
        <ButtonLink href="/adsumudi/table">
          <Users />
          {WORDS.friends}
        </ButtonLink>
        <ButtonLink href="/adsumudi/present">
          <Presentation />
          {WORDS.starter}
        </ButtonLink>
        <ButtonLink href="/adsumudi/tips">
          <Lightbulb />
          {WORDS.tips}
        </ButtonLink>

        <ButtonLink href="/cards" className="in-data-site:hidden">
          <LayoutGrid />
          {WORDS.cards}
        </ButtonLink>
      </nav>
    </PageShell>
  );
}
