import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { publicUrl } from "@/lib/platform/address";
import { tidyCode } from "@/lib/platform/secrets";
import { RoomScreen } from "@/lib/play/rooms/screens/room-screen";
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
      ownArithmetic={await read(async (_, viewer) => viewer?.settings.ownArithmetic ?? false)}
      actions={{ join, move, order }}
    />
  );
}
