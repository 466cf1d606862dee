import { currentViewer } from "@/lib/accounts/auth";
import { findPlace, getInvitation } from "@/lib/class-games/way-in";
import { database } from "@/lib/server/database";
import { respond } from "@/lib/server/respond";

export function GET(): Promise<Response> {
  return respond(async () => ({ game: await getInvitation(await database(), await currentViewer()) }));
}

export function POST(): Promise<Response> {
  return respond(async () => ({ code: await findPlace(await database(), await currentViewer()) }));
}
