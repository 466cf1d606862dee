import { eq } from "drizzle-orm";
import { adults } from "@/db/schema/people";
import { hashPassword } from "@/lib/adults/password";
import { ADULTS, ANYONE, action, page, route } from "../row";

const password = "correct horse battery";
const hashed = hashPassword(password);

/** These act on the caller's own account, so the caller is given the password. */
async function ownPassword(scene, caller) {
  const { db, classId, otherClassId, [caller]: person } = scene;
  if (person)
    await db
      .update(adults)
      .set({ passwordHash: await hashed })
      .where(eq(adults.personId, person.id));
  return { password, newPassword: `${password} staple`, classIds: [classId, otherClassId] };
}

export const rows = [
  page("/privacy", ANYONE),
  page("/account", ADULTS),
  route("GET /account/export", ADULTS),
  action("account/drawNicknameAction", ADULTS),
  action("account/changePasswordAction", ADULTS, ownPassword),
  action("account/replaceRecoveryCodeAction", ADULTS, ownPassword),
  action("account/eraseAccountAction", ADULTS, ownPassword),
  action("account/signOutAction", ANYONE),
];
