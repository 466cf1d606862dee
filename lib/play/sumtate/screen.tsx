"use client";

import type { ReactNode } from "react";
import { Dealing } from "@/lib/play/boards/dealing";
import { AfterFirstTurn } from "@/lib/play/boards/first-turn/after-first-turn";
import { DeviceTable } from "@/lib/play/boards/table/device-table";
import { sumtateBoard } from "./board";
import { SumtateFirstTurn } from "./first-turn";

export function SumtateScreen(): ReactNode {
  return (
    <AfterFirstTurn
      game={sumtateBoard.game.id}
      FirstTurn={SumtateFirstTurn}
      meanwhile={<Dealing game="sumtate" title={sumtateBoard.title} />}
    >
      <DeviceTable boards={[sumtateBoard]} />
    </AfterFirstTurn>
  );
}
