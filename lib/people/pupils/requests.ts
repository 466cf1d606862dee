/**
 * Pupils sign in through routes, not actions: the page that changes player is stored on the device, so it may be older
 * than the server, and it must be able to give up on a server that is silent.
 */
import { z } from "zod";
import type { Database } from "@/db/database";
import { database } from "@/db/for-request";
import { PICTURES, PICTURES_IN_PASSWORD } from "@/lib/people/accounts/pictures";
import { Refused } from "@/lib/platform/refused";
import { readJson, respond } from "@/lib/platform/respond";
import { MOST_PROFILES_ASKED } from "./protocol";

const MOST_BYTES = 64_000;

const short = z.string().max(100);

export const classKeySchema = z.object({ code: short, pass: short.optional() });

export const picturesSchema = z.object({
  pupilId: z.guid(),
  pictures: z
    .array(
      z
        .int()
        .min(0)
        .max(PICTURES.length - 1),
    )
    .length(PICTURES_IN_PASSWORD),
});

// Not translated: only the JSON API says it.
export const cardSchema = z.object({ secret: short.regex(/^[\w-]+$/, "That is not a sign-in card.") });

export const profilesSchema = z.object({
  profiles: z.array(z.object({ id: short, token: short, stamp: short.optional() })).max(MOST_PROFILES_ASKED),
});

/** The body of each of those routes. Another site's page cannot send this content type, so it cannot sign anyone in. */
export function answer<Body>(
  request: Request,
  schema: z.ZodType<Body>,
  work: (db: Database, body: Body) => Promise<object>,
): Promise<Response> {
  return respond(async () => {
    if (!/^application\/json\s*(;|$)/i.test(request.headers.get("content-type") ?? "")) {
      // Not translated: only the JSON API says it.
      throw new Refused("bad-input", "The content type must be application/json.");
    }
    return work(await database(), await readJson(request, schema, MOST_BYTES));
  });
}
