import { entityKind, sql } from "drizzle-orm";
import type { Database } from "./database";

/**
 * For a write of thousands of rows, in a transaction, whose foreign keys are sure to hold. Postgres checks them a row at
 * a time, which takes twice as long as the write. On the embedded database, where every room would wait, they are not
 * checked, and nothing cascades. A Postgres server holds nobody up, and allows this only to a superuser.
 */
export async function withoutKeyChecks(tx: Database, write: () => PromiseLike<unknown>): Promise<void> {
  const isEmbedded = Reflect.get(tx.constructor, entityKind) === "PgliteTransaction";
  if (isEmbedded) await tx.execute(sql`set local session_replication_role = replica`);
  await write();
  if (isEmbedded) await tx.execute(sql`set local session_replication_role = default`);
}
