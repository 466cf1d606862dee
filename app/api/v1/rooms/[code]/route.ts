import type { NextRequest } from "next/server";
import { currentViewer } from "@/lib/accounts/auth";
import { visitorOf } from "@/lib/rooms/current-visitor";
import { lookIn } from "@/lib/rooms/look-in";
import { viewOf } from "@/lib/rooms/view";
import { clientAddress } from "@/lib/server/address";
import { database } from "@/lib/server/database";
import { respond } from "@/lib/server/respond";

export function GET(request: NextRequest, { params }: { params: Promise<{ code: string }> }): Promise<Response> {
  return respond(async () => {
    const visitor = await visitorOf(await currentViewer());
    const room = await lookIn(await database(), visitor, (await params).code, await clientAddress());
    return viewOf(room, visitor, request.nextUrl.searchParams.has("screen"));
  });
}
