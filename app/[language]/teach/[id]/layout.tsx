import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { demosOf } from "@/lib/teaching/demo/progress";
import { DemoStrip } from "@/lib/teaching/demo/screens/demo-strip";
import { withOwnWords } from "@/lib/ui/own-words";
import { growDemoClass, removeDemoClass, startDemoClass } from "../actions";

interface Props {
  readonly params: Promise<{ id: string }>;
  readonly children: ReactNode;
}

/** It only marks the demo class. Each page checks its own viewer. */
async function ClassLayout({ params, children }: Props): Promise<ReactNode> {
  const { id } = await params;
  const demo = (await read(demosOf)).find(({ classId }) => classId === id.toLowerCase());
  return (
    <div className="flex min-h-dvh flex-col print:block print:min-h-0">
      {demo && <DemoStrip demo={demo} start={startDemoClass} grow={growDemoClass} remove={removeDemoClass} />}
      {children}
    </div>
  );
}

export default withOwnWords(ClassLayout);
