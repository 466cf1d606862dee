import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { ButtonLink } from "@/lib/ui/button";
import { Panel } from "@/lib/ui/panel";
import type { Class } from "../access";
import { classAddress, signInAddress } from "../pages";

const WORDS = wordsOf("signInCards");

export function HowToSignIn({ taught, url }: { readonly taught: Class; readonly url: URL }): ReactNode {
  return (
    <Panel look="tinted" className="flex flex-wrap items-center gap-x-5 gap-y-2 sm:py-2">
      <div className="flex items-baseline gap-x-3">
        <h2 className="text-base">{WORDS.code}</h2>
        <p translate="no" className="font-display font-semibold text-3xl tracking-widest">
          {taught.code}
        </p>
      </div>
      <p className="min-w-0 grow basis-72 text-sm">
        {WORDS.howToSignIn({
          address: (
            <strong translate="no" dir="ltr" className="wrap-anywhere">
              {signInAddress(url)}
            </strong>
          ),
        })}
      </p>
      <ButtonLink size="small" href={classAddress(taught.id, "cards")} className="mb-1">
        <Printer /> {WORDS.open}
      </ButtonLink>
    </Panel>
  );
}
