import { currentViewer } from "@/lib/accounts/auth";
import { exchangeProgress, progressRequestSchema } from "@/lib/records/progress";
import { database } from "@/lib/server/database";
import { readJson } from "@/lib/server/json-body";
import { respond } from "@/lib/server/respond";

const MOST_BYTES = 10_000;

export function POST(request: Request): Promise<Response> {
  return respond(async () =>
    exchangeProgress(
      await database(),
      await currentViewer(),
      await readJson(request, progressRequestSchema, MOST_BYTES),
    ),
  );
}
