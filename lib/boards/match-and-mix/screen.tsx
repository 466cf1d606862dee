"use client";

import type { ReactNode } from "react";
import { DeviceTable } from "@/lib/boards/table/device-table";
import { Dealing } from "../dealing";
import { AfterFirstTurn } from "../first-turn/after-first-turn";
import { matchAndMixBoard } from "./board";
import { MatchAndMixFirstTurn } from "./first-turn";

export function MatchAndMixScreen(): ReactNode {
  return (
    <AfterFirstTurn
      game={matchAndMixBoard.game.id}
      FirstTurn={MatchAndMixFirstTurn}
      meanwhile={<Dealing game="match-and-mix" title="Match and Mix" />}
    >
      <DeviceTable boards={[matchAndMixBoard]} />
    </AfterFirstTurn>
  );
}
