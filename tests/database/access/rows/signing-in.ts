import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { adults } from "@/db/schema/people";
import { issueProfile } from "@/lib/people/accounts/upload-tokens";
import { hashPassword } from "@/lib/people/adults/password";
import { newRecovery } from "@/lib/people/adults/recovery";
import { ADULTS, ANYONE, action, page, route } from "../row";

const password = "correct horse battery";
const bySecret = true;

async function teacherWith({ db, teacher }, secrets) {
  await db.update(adults).set(secrets).where(eq(adults.personId, teacher.id));
  return teacher.email;
}

async function withPassword(scene) {
  return { email: await teacherWith(scene, { passwordHash: await hashPassword(password) }), password };
}

/** The caller, if an adult, knows their own password. */
async function ownPassword(scene, caller) {
  if (ADULTS.includes(caller)) await withPassword({ ...scene, teacher: scene[caller] });
  return { password, newPassword: password, classIds: [scene.classId, scene.otherClassId] };
}

async function withRecoveryCode(scene) {
  const { recoveryCode, recoveryHash } = newRecovery();
  return { email: await teacherWith(scene, { recoveryHash }), code: recoveryCode, password };
}

/** The caller asks after the pupil, with their own token. */
async function askingAfterPupil(scene, caller) {
  const { token = "", stamp } = scene[caller] ? await issueProfile(scene.db, scene[caller]) : {};
  return { body: { profiles: [{ id: scene.pupilId, token, stamp }] } };
}

export const rows = [
  ...["/sign-up", "/sign-in/adult", "/recover", "/sign-in", "/sign-in/card", "/who"].map((name) => page(name, ANYONE)),
  action("sign-up/signUpAction", ANYONE, () => ({ email: `${randomUUID()}@school.example`, password })),
  action("sign-in/adult/signInAdultAction", ANYONE, withPassword, { bySecret }),
  action("recover/recoverAction", ANYONE, withRecoveryCode, { bySecret }),
  action("sign-in/adult/arriveAdultAction", ADULTS),
  page("/sign-in/school/done", ADULTS),
  // This server has no school provider.
  route("GET /sign-in/school", []),
  route("GET /api/auth/callback/school", []),

  page("/privacy", ANYONE),
  route("GET /unavailable", ANYONE, () => ({}), { status: 500 }),
  page("/account", ADULTS),
  route("GET /account/export", ADULTS),
  action("account/drawNicknameAction", ADULTS),
  action("account/setPublicBoardsAction", ADULTS, () => ({ publicBoards: false })),
  action("account/changePasswordAction", ADULTS, ownPassword),
  action("account/replaceRecoveryCodeAction", ADULTS, ownPassword),
  action("account/eraseAccountAction", ADULTS, ownPassword),
  action("account/signOutAction", ANYONE),

  route("POST /api/v1/sign-in/class", ANYONE, ({ code }) => ({ body: { code } }), {
    shows: ({ pupil }) => [pupil.id, pupil.name],
  }),
  route("POST /api/v1/sign-in/card", ANYONE, ({ pupil }) => ({ body: { secret: pupil.cardSecret } }), { bySecret }),
  route(
    "POST /api/v1/sign-in/pictures",
    ANYONE,
    ({ pupilId, pupil }) => ({ body: { pupilId, pictures: pupil.pictures } }),
    { bySecret },
  ),
  route("POST /api/v1/sign-in/standing", ["pupil"], askingAfterPupil, { letIn: (text) => text.includes('"current"') }),
];
