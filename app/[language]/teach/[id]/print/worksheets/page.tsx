import { randomInt } from "node:crypto";
import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { curriculumOf } from "@/lib/learning/curriculum";
import { classAddress } from "@/lib/people/classes/pages";
import { ClassShell } from "@/lib/people/classes/screens/class-shell";
import { publicUrl } from "@/lib/platform/address";
import { localPath } from "@/lib/platform/language/local-path";
import { wordsOf } from "@/lib/platform/language/words";
import { address } from "@/lib/platform/query";
import { readPrintPage } from "@/lib/teaching/print/read-page";
import { WorksheetScreen } from "@/lib/teaching/print/screens/worksheet-screen";
import { worksheetAt } from "@/lib/teaching/print/worksheet";
import { CannotPrint } from "@/lib/teaching/printout";
import type { ReportPageProps } from "@/lib/teaching/scope";
import { withOwnWords } from "@/lib/ui/own-words";

const WORDS = wordsOf("worksheet");

export function generateMetadata(): Metadata {
  return { title: WORDS.pageTitle };
}

async function WorksheetPage(props: ReportPageProps): Promise<ReactNode> {
  const { taught, query } = await readPrintPage(props);
  const path = classAddress(taught.id, "print/worksheets");
  if (!query.has("seed")) redirect(localPath(address(path, query, { seed: randomInt(100_000, 1_000_000) })));
  const url = await publicUrl();
  const worksheet = worksheetAt({ query, url, curriculum: curriculumOf(taught) });
  return (
    <ClassShell taught={taught} current="print">
      {typeof worksheet === "string" ? (
        <CannotPrint classId={taught.id}>{worksheet}</CannotPrint>
      ) : (
        <WorksheetScreen worksheet={worksheet} path={path} query={query} url={url} />
      )}
    </ClassShell>
  );
}

export default withOwnWords(WorksheetPage);
