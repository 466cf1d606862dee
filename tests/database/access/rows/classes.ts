import { teachers } from "@/db/schema/classes";
import { offerPupils } from "@/lib/people/classes/handover";
import { movePupils } from "@/lib/people/classes/move";
import { invite } from "@/lib/people/classes/staff";
import { makeAdult, makeClass } from "../../support/school";
import { ADULTS, ANYONE, action, page, route, TEACHER } from "../row";

const bySecret = true;
const timeZone = "Europe/Paris";
const namesTheClass = (text: string) => text.includes("Hornbeam");

const theClass = ({ classId }) => ({ classId });
const thePupil = ({ pupilId }) => ({ pupilId });
const someOfTheClass = ({ classId, pupilId }) => ({ classId, pupilIds: [pupilId], stay: false });
const invitation = ({ db, teacher, classId }) => invite(db, teacher, { classId });
const handover = (scene) => offerPupils(scene.db, scene.teacher, someOfTheClass(scene));

/** A class of the caller's own, so that the other teacher is refused for the pupil's sake and not for the class's. */
async function ownClass(scene, caller) {
  return caller === "otherTeacher"
    ? scene.otherClassId
    : (await makeClass(scene.db, [], { teacher: scene.teacher })).id;
}

async function coTeacher({ db, classId }) {
  const { id } = await makeAdult(db);
  await db.insert(teachers).values({ classId, personId: id });
  return { classId, teacherId: id };
}

export const rows = [
  page("/teach", ANYONE),
  page("/teach/compare", ADULTS),
  action("teach/makeClass", ADULTS, () => ({ name: "Oak", timeZone })),
  action("teach/inviteToClasses", TEACHER, async (scene, caller) => ({
    classIds: [await ownClass(scene, caller), scene.classId],
  })),
  ...["pupils", "cards", "settings"].map((tab) => page(`/teach/[id]/${tab}`, TEACHER)),

  action("teach/[id]/pupils/rename", TEACHER, ({ pupilId }) => ({ pupilId, givenName: "Zen", familyName: "" })),
  action("teach/[id]/pupils/reset", TEACHER, ({ pupilId }) => ({ pupilId, renew: "both" })),
  ...["unpause", "revoke", "erase"].map((name) => action(`teach/[id]/pupils/${name}`, TEACHER, thePupil)),
  ...["handOver", "remove"].map((name) => action(`teach/[id]/pupils/${name}`, TEACHER, someOfTheClass)),
  action("teach/[id]/pupils/support", TEACHER, (scene) => ({ ...someOfTheClass(scene), switches: { plain: true } })),
  action("teach/[id]/pupils/move", TEACHER, async (scene, caller) => ({
    ...someOfTheClass(scene),
    toClassId: await ownClass(scene, caller),
  })),
  action("teach/[id]/pupils/bringBack", TEACHER, async (scene) => {
    const { id: classId } = await makeClass(scene.db, [], { teacher: scene.teacher });
    const { pupilId, teacher } = scene;
    await movePupils(scene.db, teacher, { ...someOfTheClass(scene), toClassId: classId, stay: true });
    await movePupils(scene.db, teacher, { classId, pupilIds: [pupilId], toClassId: scene.classId, stay: false });
    return { classId, pupilId };
  }),
  action("teach/[id]/pupils/merge", TEACHER, ({ pupilId, classmate }) => ({
    keptId: classmate.id,
    duplicateId: pupilId,
  })),
  ...["export", "duplicates"].map((name) =>
    route(`GET /teach/pupils/[pupilId]/${name}`, TEACHER, ({ pupilId }) => ({
      path: `/teach/pupils/${pupilId}/${name}`,
    })),
  ),

  action("teach/[id]/settings/saveSettings", TEACHER, ({ classId }) => ({
    classId,
    name: "Oak",
    timeZone,
    leaderboards: false,
    weeklyGoal: 100,
  })),
  ...["changeCode", "inviteTeacher", "cancelOpenLinks", "eraseWholeClass"].map((name) =>
    action(`teach/[id]/settings/${name}`, TEACHER, theClass),
  ),
  action("teach/[id]/settings/archiveClass", TEACHER, ({ classId }) => ({ classId, archived: true })),
  action("teach/[id]/settings/endTheYear", TEACHER, ({ classId, pupilId }) => ({
    classId,
    next: { to: "new", name: "Oak", pupilIds: [pupilId] },
  })),
  action("teach/[id]/settings/dismissTeacher", TEACHER, coTeacher),

  page("/invite/[secret]", ADULTS, async (scene) => `/invite/${await invitation(scene)}`, {
    letIn: namesTheClass,
    shows: ({ className }) => [className],
  }),
  action("invite/[secret]/joinClass", ADULTS, async (scene) => ({ secret: await invitation(scene) }), { bySecret }),
  page("/handover/[secret]", ADULTS, async (scene) => `/handover/${await handover(scene)}`, {
    letIn: namesTheClass,
    shows: ({ className }) => [className],
  }),
  action(
    "handover/[secret]/takeOver",
    ADULTS,
    async (scene, caller) => ({ secret: await handover(scene), classId: await ownClass(scene, caller) }),
    { bySecret },
  ),
];
