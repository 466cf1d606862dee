import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { classAddress, PAST_PUPILS_KEY } from "@/lib/people/classes/pages";
import { readRegister } from "@/lib/people/classes/register";
import { ClassShell } from "@/lib/people/classes/screens/class-shell";
import { HowToSignIn } from "@/lib/people/classes/screens/how-to-sign-in";
import { PupilList } from "@/lib/people/classes/screens/pupil-list";
import { publicUrl } from "@/lib/platform/address";
import { localPath } from "@/lib/platform/language/local-path";
import { wordsOf } from "@/lib/platform/language/words";
import { wantedIn } from "@/lib/platform/paging";
import type { ReportPageProps } from "@/lib/teaching/scope";
import { withOwnWords } from "@/lib/ui/own-words";
import * as actions from "./actions";

const WORDS = wordsOf("pupilList");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

async function PupilsPage({ params, searchParams }: ReportPageProps): Promise<ReactNode> {
  const [{ id }, query] = await Promise.all([params, searchParams]);
  const register = await read((db, viewer) => readRegister(db, viewer, id, query, wantedIn(query, PAST_PUPILS_KEY)));
  const { taught, counts } = register;
  if (counts.pupils + counts.past === 0 && !taught.archivedAt) redirect(localPath(classAddress(taught.id, "import")));
  return (
    <ClassShell taught={taught} current="pupils">
      <div className="flex flex-1 flex-col gap-3">
        {counts.pupils > 0 && !taught.archivedAt && <HowToSignIn taught={taught} url={await publicUrl()} />}
        <PupilList register={register} actions={{ ...actions }} />
      </div>
    </ClassShell>
  );
}

export default withOwnWords(PupilsPage);
