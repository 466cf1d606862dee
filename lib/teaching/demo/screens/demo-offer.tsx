import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Panel } from "@/lib/ui/panel";
import { CAST } from "../cast";
import { type DemoActions, MakeDemo } from "./make-demo";

const WORDS = wordsOf("demoClass");

export function DemoOffer(actions: DemoActions): ReactNode {
  return (
    <Panel look="tinted" className="flex w-full max-w-xl flex-col gap-3 sm:p-6">
      <h2 className="text-2xl">{WORDS.offer.title}</h2>
      <p>{WORDS.offer.about({ count: CAST.length })}</p>
      <MakeDemo {...actions} label={WORDS.offer.button} />
    </Panel>
  );
}
