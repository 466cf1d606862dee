import type { Metadata } from "next";
import type { ReactNode } from "react";
import { readClassGame } from "@/lib/class-games/overview";
import { LiveGame } from "@/lib/class-games/screens/live-game";
import { SetUp } from "@/lib/class-games/screens/set-up";
import { ClassShell } from "@/lib/classes/screens/class-shell";
import { read } from "@/lib/server/read";
import { endGame, runTables, startGame } from "./actions";

export const metadata: Metadata = { title: "Class game" };

interface Props {
  readonly params: Promise<{ id: string }>;
}

export default async function PlayPage({ params }: Props): Promise<ReactNode> {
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
