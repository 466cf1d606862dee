import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { ClassShell } from "@/lib/people/classes/screens/class-shell";
import { wordsOf } from "@/lib/platform/language/words";
import { readClassGame } from "@/lib/teaching/class-games/overview";
import { LiveGame } from "@/lib/teaching/class-games/screens/live-game";
import { SetUp } from "@/lib/teaching/class-games/screens/set-up";
import { withOwnWords } from "@/lib/ui/own-words";
import { endGame, runTables, startGame } from "./actions";

const WORDS = wordsOf("classGameSetUp");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

interface Props {
  readonly params: Promise<{ id: string }>;
}

async function PlayPage({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  const { taught, pupils, overview } = await read((db, viewer) => readClassGame(db, viewer, id));
  return (
    <ClassShell taught={taught} current="play">
      {overview && <LiveGame classId={taught.id} first={overview} order={runTables} end={endGame} />}
      {!overview && !taught.archivedAt && (
        <SetUp classId={taught.id} pupils={pupils.map(({ id, name }) => ({ id, name }))} start={startGame} />
      )}
    </ClassShell>
  );
}

export default withOwnWords(PlayPage);
