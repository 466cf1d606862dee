import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { publicUrl } from "@/lib/platform/address";
import { wordsOf } from "@/lib/platform/language/words";
import { tidyCode } from "@/lib/platform/secrets";
import { RoomScreen } from "@/lib/play/rooms/screens/room-screen";
import { QrCode } from "@/lib/ui/qr-code";
import { join, move, order } from "../actions";

const WORDS = wordsOf("roomLobby");

export interface RoomPageProps {
  readonly params: Promise<{ code: string }>;
}

/** The page says nothing of the room, not even that it exists: all of that comes by joining, which is throttled. */
export async function roomPage({ params }: RoomPageProps, screen: boolean): Promise<ReactNode> {
  const code = tidyCode((await params).code).slice(0, 20);
  const link = new URL(`/room/${code}`, await publicUrl()).href;
  return (
    <RoomScreen
      code={code}
      link={link}
      qrCode={<QrCode text={link} label={WORDS.qrCode} className="w-full rounded-xl" />}
      screen={screen}
      ownArithmetic={await read(async (_, viewer) => viewer?.settings.ownArithmetic ?? false)}
      actions={{ join, move, order }}
    />
  );
}
