import type { NextRequest } from "next/server";
import { currentSignIn, currentViewer } from "@/lib/accounts/auth";
import { visitorOf } from "@/lib/rooms/current-visitor";
import { lookIn } from "@/lib/rooms/look-in";
import { streamOf } from "@/lib/rooms/stream";
import { clientAddress } from "@/lib/server/address";
import { database } from "@/lib/server/database";
import { respond } from "@/lib/server/respond";

export function GET(request: NextRequest, { params }: { params: Promise<{ code: string }> }): Promise<Response> {
  return respond(async () => {
    const visitor = await visitorOf(await currentViewer());
    const [address, signIn] = [await clientAddress(), visitor.person ? await currentSignIn() : undefined];
    const room = await lookIn(await database(), visitor, (await params).code, address);
    return streamOf(room, { visitor, address, signIn }, request.nextUrl.searchParams.has("screen"), request.signal);
  });
}
