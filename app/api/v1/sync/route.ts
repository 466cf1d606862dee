import { sync, syncRequestSchema } from "@/lib/records/sync";
import { SYNC_LIMITS } from "@/lib/records/sync-protocol";
import { database } from "@/lib/server/database";
import { readJson } from "@/lib/server/json-body";
import { respond } from "@/lib/server/respond";

export function POST(request: Request): Promise<Response> {
  return respond(async () => sync(await database(), await readJson(request, syncRequestSchema, SYNC_LIMITS.bytes)));
}
