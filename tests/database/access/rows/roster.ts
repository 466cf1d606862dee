import { action, page, TEACHER } from "../row";

const pupils = [{ givenName: "Amara", familyName: "Okafor", schoolId: "7" }];

export const rows = [
  page("/teach/[id]/import", TEACHER),
  action("teach/[id]/import/importPupilsAction", TEACHER, ({ classId, otherClassId }, caller) => ({
    // Another teacher comes from a class of their own, so that it is the destination that must refuse them.
    classId: caller === "otherTeacher" ? otherClassId : classId,
    lists: [{ into: { id: classId }, pupils }],
  })),
];
