import type { ReactNode } from "react";
import { demosOf } from "@/lib/demo/demo-class";
import { DemoStrip } from "@/lib/demo/screens/demo-strip";
import { read } from "@/lib/server/read";
import { growDemoClass, removeDemoClass, startDemoClass } from "../actions";

interface Props {
  readonly params: Promise<{ id: string }>;
  readonly children: ReactNode;
}

/** It only marks the demo class. Each page checks its own viewer. */
export default async function ClassLayout({ params, children }: Props): Promise<ReactNode> {
  const { id } = await params;
  const demo = (await read(demosOf)).find(({ classId }) => classId === id.toLowerCase());
  return (
    <>
      {demo && <DemoStrip demo={demo} start={startDemoClass} grow={growDemoClass} remove={removeDemoClass} />}
      {children}
    </>
  );
}
