import type { NextRequest } from "next/server";
import { database } from "@/db/for-request";
import { currentSignIn, currentViewer } from "@/lib/people/accounts/auth";
import { clientAddress } from "@/lib/platform/address";
import { respond } from "@/lib/platform/respond";
import { readAsMember } from "@/lib/play/rooms/change-room";
import { visitorOf } from "@/lib/play/rooms/current-visitor";
import { streamOf } from "@/lib/play/rooms/stream";

export function GET(request: NextRequest, { params }: { params: Promise<{ code: string }> }): Promise<Response> {
  return respond(async () => {
    const visitor = await visitorOf(await currentViewer());
    const [address, signIn] = [await clientAddress(), visitor.person ? await currentSignIn() : undefined];
    const room = await readAsMember(await database(), visitor, (await params).code, address);
    const query = request.nextUrl.searchParams;
    const wanted = { screen: query.has("screen"), changes: query.has("changes") };
    return streamOf(room, { visitor, address, signIn }, wanted, request);
  });
}
