import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { ClassShell } from "@/lib/people/classes/screens/class-shell";
import { publicUrl } from "@/lib/platform/address";
import { wordsOf } from "@/lib/platform/language/words";
import { readLetters } from "@/lib/teaching/letters/letters";
import { LettersScreen } from "@/lib/teaching/letters/screens/letters-screen";
import type { ReportPageProps } from "@/lib/teaching/scope";
import { withOwnWords } from "@/lib/ui/own-words";
import { forgetPrinted, notePrinted, setLanguage } from "./actions";

const WORDS = wordsOf("lettersPage");

export function generateMetadata(): Metadata {
  return { title: WORDS.page };
}

async function ParentsPage({ params, searchParams }: ReportPageProps): Promise<ReactNode> {
  const [{ id }, query] = await Promise.all([params, searchParams]);
  const letters = await read((db, viewer) => readLetters(db, viewer, id, query));
  return (
    <ClassShell taught={letters.taught} current="print">
      <LettersScreen
        {...letters}
        url={await publicUrl()}
        note={notePrinted}
        forget={forgetPrinted}
        setLanguage={setLanguage}
      />
    </ClassShell>
  );
}

export default withOwnWords(ParentsPage);
