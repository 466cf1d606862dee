import { LayoutGrid, Lightbulb, Play, Pointer, Presentation, Users } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Levels } from "@/lib/play/adsumudi/guide/levels";
import { Rules } from "@/lib/play/adsumudi/guide/rules";
import { ButtonLink } from "@/lib/ui/button";
import { PageShell } from "@/lib/ui/page-shell";
import { Section } from "@/lib/ui/section";
import { Stars } from "@/lib/ui/stars";

export const metadata: Metadata = { title: "How to play Adsumudi" };

export default function RulesPage(): ReactNode {
  return (
    <PageShell
      game="adsumudi"
      title="Adsumudi"
      chips={
        <ButtonLink href="/adsumudi/solo" tone="main" size="small">
          <Play className="fill-current" />
          Play
        </ButtonLink>
      }
    >
      <Section title="How to play" lead="The name is the game: add, subtract, multiply, divide.">
        <Rules />
      </Section>
      <Section
        title="Pick your level"
        lead="Your level says how many of the card’s numbers you must use. Start on easy, and move up when you are ready."
      >
        <Levels />
      </Section>
      <Section title="Good to know">
        <ul className="list-disc space-y-2 ps-5 marker:text-accent sm:text-lg">
          <li>
            Stars say how tricky a card is, from <Stars count={1} /> up to <Stars count={3} />.
          </li>
          <li>Every card that we deal can be done at every level.</li>
          <li>Fractions and numbers below zero are fine on the way. Dividing by zero is not.</li>
          <li>You cannot stick digits together: 1 and 2 do not make 12.</li>
          <li>Stuck? Undo a step, ask for a hint, or skip the card.</li>
        </ul>
      </Section>
      <nav aria-label="Next" className="grid gap-4 sm:grid-cols-3">
        <ButtonLink href="/adsumudi/solo" tone="main">
          <Play className="fill-current" />
          Start playing
        </ButtonLink>
        <ButtonLink href="/adsumudi/solo?show-me">
          <Pointer />
          Show me a turn
        </ButtonLink>
        <ButtonLink href="/adsumudi/table">
          <Users />
          Play with friends
        </ButtonLink>
        <ButtonLink href="/adsumudi/present">
          <Presentation />
          Lesson starter
        </ButtonLink>
        <ButtonLink href="/adsumudi/tips">
          <Lightbulb />
          Tips
        </ButtonLink>
        <ButtonLink href="/cards">
          <LayoutGrid />
          All the cards
        </ButtonLink>
      </nav>
    </PageShell>
  );
}
