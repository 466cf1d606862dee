"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { z } from "zod";
import type { ActionFor } from "@/lib/people/classes/inputs";
import { groupAddress } from "@/lib/people/classes/pages";
import { localPath } from "@/lib/platform/language/local-path";
import { Problem } from "@/lib/ui/problem";
import { useAction } from "@/lib/ui/use-action";
import type { newGroupSchema } from "../inputs";

export type MakeAction = ActionFor<typeof newGroupSchema, string>;

interface MakeGroupProps {
  readonly make: MakeAction;
  readonly input: z.infer<typeof newGroupSchema>;
  readonly className: string;
  readonly children: ReactNode;
}

/** One click makes the group and opens its page. */
export function MakeGroup({ make, input, className, children }: MakeGroupProps): ReactNode {
  const { run, pending, failure } = useAction(make);
  const router = useRouter();
  return (
    <>
      <button
        type="button"
        aria-busy={pending}
        className={className}
        onClick={() => run(input, (id) => router.push(localPath(groupAddress(input.classId, id))))}
      >
        {children}
      </button>
      <Problem>{failure?.message}</Problem>
    </>
  );
}
