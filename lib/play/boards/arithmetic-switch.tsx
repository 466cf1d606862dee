import type { ComponentProps, ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Switch } from "@/lib/ui/switch";

const WORDS = wordsOf("arithmeticSwitch");

export function ArithmeticSwitch(state: Pick<ComponentProps<typeof Switch>, "checked" | "onChange">): ReactNode {
  return <Switch label={WORDS.label} note={WORDS.note} {...state} />;
}
