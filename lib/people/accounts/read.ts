import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import type { Database } from "@/db/database";
import { database } from "@/db/for-request";
import { localPath } from "@/lib/platform/language/local-path";
import { isOutage, refusalFor } from "@/lib/platform/respond";
import { currentViewer } from "./auth";
import { nextPath, PATH_HEADER, withNext } from "./next-path";
import type { Person } from "./person";

/**
 * Reads for a page. Someone who must sign in, or wait for the database, comes back afterwards. Anyone else who is
 * refused finds nothing.
 */
export async function read<Value>(work: (db: Database, viewer: Person | null) => Promise<Value>): Promise<Value> {
  try {
    return await work(await database(), await currentViewer());
  } catch (error) {
    const { code } = refusalFor(error);
    const here = nextPath((await headers()).get(PATH_HEADER));
    if (isOutage(code)) return redirect(localPath(`/unavailable?${new URLSearchParams({ cause: code, next: here })}`));
    return code === "signed-out" ? redirect(localPath(withNext("/sign-in/adult", here))) : notFound();
  }
}
