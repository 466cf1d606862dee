/** The server's half of `PageWords`. */
import type { FunctionComponent, ReactNode } from "react";
import { currentLanguage } from "#reader";
import { sectionsOfPage } from "@/lib/platform/language/page-being-drawn";
import { PageWords } from "./page-words";

/** Sends the words of the page that is being drawn. React sends them once, however often this is used. */
export function OwnWords({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <PageWords language={currentLanguage().id} sections={sectionsOfPage(currentLanguage())}>
      {children}
    </PageWords>
  );
}

/** For a page or layout that a teacher can reach without a new document, when the root layout is not drawn again. */
export function withOwnWords<Props extends object>(Page: FunctionComponent<Props>): FunctionComponent<Props> {
  return (props) => (
    <OwnWords>
      <Page {...props} />
    </OwnWords>
  );
}
