import type { Metadata } from "next";
import type { ReactNode } from "react";
import { listClasses } from "@/lib/classes/list";
import { Welcome } from "@/lib/classes/screens/welcome";
import { YourClasses } from "@/lib/classes/screens/your-classes";
import { DemoOffer } from "@/lib/demo/screens/demo-offer";
import { read } from "@/lib/server/read";
import { readSettings } from "@/lib/server/settings";
import { growDemoClass, makeClass, startDemoClass } from "./actions";

export const metadata: Metadata = { title: "Teach" };

export default async function TeachPage(): Promise<ReactNode> {
  const taught = await read(async (db, viewer) => (viewer?.kind === "adult" ? listClasses(db, viewer) : null));
  return taught ? (
    <YourClasses
      taught={taught}
      makeClass={makeClass}
      demoOffer={<DemoOffer start={startDemoClass} grow={growDemoClass} />}
    />
  ) : (
    <Welcome signUpOpen={readSettings().signUp === "open"} />
  );
}
