import { randomBytes } from "node:crypto";
import { eq } from "drizzle-orm";
import type { Database } from "./database";
import { settings } from "./schema/settings";

/** Of instances that start together, the first to write wins. */
export async function makeSecret(db: Database): Promise<void> {
  const value = randomBytes(32).toString("base64url");
  await db.insert(settings).values({ name: "secret", value }).onConflictDoNothing();
}

/** 256 random bits to sign with, the same for every instance on this database. */
export async function requireSecret(db: Database): Promise<string> {
  const [secret] = await db.select().from(settings).where(eq(settings.name, "secret"));
  if (!secret) throw new Error("The database holds no secret. Restart the server to make one.");
  return secret.value;
}
