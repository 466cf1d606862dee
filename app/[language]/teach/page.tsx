import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { listClasses } from "@/lib/people/classes/list";
import { Welcome } from "@/lib/people/classes/screens/welcome";
import { wordsOf } from "@/lib/platform/language/words";
import { log } from "@/lib/platform/log";
import { readSettings } from "@/lib/platform/settings";
import { DemoOffer } from "@/lib/teaching/demo/screens/demo-offer";
import { MakeDemo } from "@/lib/teaching/demo/screens/make-demo";
import { readLeadingFindings, readOverview } from "@/lib/teaching/overview/overview";
import { YourClasses } from "@/lib/teaching/overview/screens/your-classes";
import { withOwnWords } from "@/lib/ui/own-words";
import { growDemoClass, inviteToClasses, makeClass, startDemoClass } from "./actions";

const WORDS = wordsOf("yourClasses");
const DEMO_WORDS = wordsOf("demoClass");

export function generateMetadata(): Metadata {
  return { title: WORDS.pageTitle };
}

async function TeachPage(): Promise<ReactNode> {
  const classes = await read(async (db, viewer) => {
    if (viewer?.kind !== "adult") return null;
    const [taught, open] = await Promise.all([listClasses(db, viewer), readOverview(db, viewer)]);
    const scopes = open.map(({ scope }) => scope);
    const findings = readLeadingFindings(db, scopes)
      // This page is the way into every class, so it outlives a fault in the findings of one.
      .catch((error: unknown) => {
        log.error("The classes' findings could not be worked out", error);
        return null;
      });
    return { taught, open, findings };
  });
  if (!classes) return <Welcome signUpOpen={readSettings().signUp === "open"} />;
  const demo = { start: startDemoClass, grow: growDemoClass };
  return (
    <YourClasses
      {...classes}
      makeClass={makeClass}
      invite={inviteToClasses}
      demoOffer={
        classes.open.length === 0 ? <DemoOffer {...demo} /> : <MakeDemo {...demo} label={DEMO_WORDS.offer.button} />
      }
    />
  );
}

export default withOwnWords(TeachPage);
