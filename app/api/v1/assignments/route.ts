import { currentViewer } from "@/lib/accounts/auth";
import { readAssigned } from "@/lib/assignments/for-pupil";
import { database } from "@/lib/server/database";
import { respond } from "@/lib/server/respond";

export function GET(): Promise<Response> {
  return respond(async () => readAssigned(await database(), await currentViewer()));
}
