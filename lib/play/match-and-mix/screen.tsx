"use client";

import type { ReactNode } from "react";
import { Dealing } from "@/lib/play/boards/dealing";
import { AfterFirstTurn } from "@/lib/play/boards/first-turn/after-first-turn";
import { DeviceTable } from "@/lib/play/boards/table/device-table";
import { matchAndMixBoard } from "./board";
import { MatchAndMixFirstTurn } from "./first-turn";

export function MatchAndMixScreen(): ReactNode {
  return (
    <AfterFirstTurn
      game={matchAndMixBoard.game.id}
      FirstTurn={MatchAndMixFirstTurn}
      meanwhile={<Dealing game="match-and-mix" title={matchAndMixBoard.title} />}
    >
      <DeviceTable boards={[matchAndMixBoard]} />
    </AfterFirstTurn>
  );
}
