// Simulated pupils signing in over HTTP, all from one address.
import { eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { pupils } from "@/db/schema/people";
import { makeClass } from "../database/support/school";

export function post(url: string, route: string, body: object, headers = {}): Promise<Response> {
  return fetch(`${url}/api/v1/sign-in/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
}

export async function credentialsOf(db: Database, id: string) {
  const [pupil] = await db.select().from(pupils).where(eq(pupils.personId, id));
  return pupil;
}

/** Ten classes of thirty. */
export function makeSchool(db: Database) {
  return db.transaction(async (tx) => {
    const school = [];
    for (let made = 0; made < 10; made++) {
      const names = Array.from({ length: 30 }, (_, place) => `Pupil${place} Simulated`);
      const { code, pupils: enrolled } = await makeClass(tx, names);
      for (const { id, name } of enrolled)
        school.push({ id, name, code, pictures: (await credentialsOf(tx, id)).pictures });
    }
    return school;
  });
}

/** Mistypes the code, finds their name, gets their pictures wrong and then right. Gives who the server took them for. */
export async function fumbleIn(url: string, { name, code, pictures }): Promise<string | undefined> {
  await (await post(url, "class", { code: `${code}A` })).json();
  const register = await (await post(url, "class", { code })).json();
  const pupilId = register.pupils?.find((pupil) => pupil.name === name)?.id;
  await (await post(url, "pictures", { pupilId, pictures: [...pictures].reverse() })).json();
  const response = await post(url, "pictures", { pupilId, pictures });
  const { profile } = await response.json();
  return response.headers.getSetCookie().some((cookie) => cookie.includes("session-token=")) ? profile.id : undefined;
}
