import type { ReactNode } from "react";
import { currentViewer } from "@/lib/accounts/auth";
import { RoomScreen } from "@/lib/rooms/screens/room-screen";
import { publicUrl } from "@/lib/server/address";
import { tidyCode } from "@/lib/server/secrets";
import { join, move, order } from "../actions";

export interface RoomPageProps {
  readonly params: Promise<{ code: string }>;
}

/** The page says nothing of the room, not even that it exists: all of that comes by joining, which is throttled. */
export async function roomPage({ params }: RoomPageProps, screen: boolean): Promise<ReactNode> {
  const code = tidyCode((await params).code).slice(0, 20);
  return (
    <RoomScreen
      code={code}
      link={new URL(`/room/${code}`, await publicUrl()).href}
      screen={screen}
      ownArithmetic={(await currentViewer())?.settings.ownArithmetic ?? false}
      actions={{ join, move, order }}
    />
  );
}
