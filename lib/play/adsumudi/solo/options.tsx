import type { ReactNode } from "react";
import { STARS } from "@/lib/games/adsumudi/card";
import { LEVELS } from "@/lib/games/level";
import { wordsOf } from "@/lib/platform/language/words";
import { ArithmeticSwitch } from "@/lib/play/boards/arithmetic-switch";
import { LEVEL_NAMES } from "@/lib/play/boards/table/names";
import { Button } from "@/lib/ui/button";
import { Choice } from "@/lib/ui/choice";
import { Link } from "@/lib/ui/link";
import { SoundSwitch } from "@/lib/ui/sound-switch";
import { Stars } from "@/lib/ui/stars";
import { Switch } from "@/lib/ui/switch";
import { levelCount } from "../level-words";
import type { SoloSettings } from "./endless";

const WORDS = wordsOf("adsumudiOptions");

interface OptionsProps {
  readonly settings: SoloSettings;
  readonly onChange: (settings: SoloSettings) => void;
  readonly onDone: () => void;
}

export function Options({ settings, onChange, onDone }: OptionsProps): ReactNode {
  const change = (changed: Partial<SoloSettings>): void => onChange({ ...settings, ...changed });
  return (
    <>
      <Choice
        legend={WORDS.level}
        options={LEVELS.map((level) => ({ value: level, label: LEVEL_NAMES[level], note: levelCount(level) }))}
        value={settings.level}
        onChange={(level) => change({ level })}
      />
      <Choice
        legend={WORDS.stars}
        options={[
          { value: 0 as const, label: WORDS.followMe },
          ...STARS.map((count) => ({ value: count, label: <Stars count={count} className="text-xs" /> })),
        ]}
        value={settings.stars[0] ?? 0}
        onChange={(count) => change({ stars: count === 0 ? [] : [count] })}
      />
      {!settings.chosenDeck && (
        <Switch
          label={WORDS.junior}
          note={WORDS.juniorNote}
          checked={settings.deck === "junior"}
          onChange={(junior) => change({ deck: junior ? "junior" : "standard" })}
        />
      )}
      <ArithmeticSwitch checked={settings.ownArithmetic} onChange={(ownArithmetic) => change({ ownArithmetic })} />
      <SoundSwitch />
      <Button tone="main" onClick={onDone}>
        {WORDS.play}
      </Button>
      <nav className="-my-2 flex justify-around text-sm *:flex *:min-h-11 *:items-center *:px-2 *:text-link">
        <Link href="/adsumudi">{WORDS.rules}</Link>
        <Link href="/adsumudi/tips">{WORDS.tips}</Link>
        <Link href="/monsters">{WORDS.monster}</Link>
      </nav>
    </>
  );
}
