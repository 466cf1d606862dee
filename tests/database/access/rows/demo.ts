import { makeClass } from "../../support/school";
import { ADULTS, action, TEACHER } from "../row";

/** A demo class of the teacher's that has been played to its end. */
async function theDemo({ db, teacher }) {
  return { classId: (await makeClass(db, [], { teacher, demoProgress: 28 })).id };
}

export const rows = [
  action("teach/startDemoClass", ADULTS, () => ({ timeZone: "Europe/Paris" })),
  action("teach/growDemoClass", TEACHER, theDemo),
  action("teach/removeDemoClass", TEACHER, theDemo),
];
