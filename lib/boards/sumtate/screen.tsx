"use client";

import type { ReactNode } from "react";
import { Dealing } from "../dealing";
import { AfterFirstTurn } from "../first-turn/after-first-turn";
import { DeviceTable } from "../table/device-table";
import { sumtateBoard } from "./board";
import { SumtateFirstTurn } from "./first-turn";

export function SumtateScreen(): ReactNode {
  return (
    <AfterFirstTurn
      game={sumtateBoard.game.id}
      FirstTurn={SumtateFirstTurn}
      meanwhile={<Dealing game="sumtate" title="Sumtate" />}
    >
      <DeviceTable boards={[sumtateBoard]} />
    </AfterFirstTurn>
  );
}
