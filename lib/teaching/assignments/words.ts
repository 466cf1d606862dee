import type { Tally } from "@/lib/learning/skills/tally";
import { listed } from "@/lib/platform/language/lists";
import { figure } from "@/lib/platform/language/notation";
import { amount } from "@/lib/ui/amount";

export const DELIVERY_WORDS = {
  unreceived: "Not received",
  howMany: (count: number): string => (count === 1 ? "1 has not received it" : `${count} have not received it`),
  who: (names: readonly string[]): string => `Not received: ${firstFew(names)}`,
  how: "Work reaches a pupil when they open Reckon with a connection. It may ask for their pictures first.",
};

export const AMOUNT_WORDS = {
  howMany: (unit: string): string => `How many ${unit}s`,
};

export const DATE_WORDS = {
  duePassed: "That day has passed. Choose today or later.",
  startPassed: "The day that it starts has passed. Choose today or later.",
  dueBeforeStart: "It cannot be due before it starts.",
  tooFar: "Choose a day within a year.",
  lastBeforeFirst: "The last week cannot be due before the first.",
  lastTooFar: "Choose a last week within a year.",
};

export const SETTING_WORDS = {
  inClass: (name: string, fault: string): string => `Nothing was set, because of ${name}. ${fault}`,
  begun: "This work has started, so it cannot be changed. Stop it, and set it again.",
  notBegun: "This work has not started, so there is nothing to stop. Delete it instead.",
};

export const FORM_WORDS = {
  setWork: "Set work",
  setForSeveral: "Set work for several classes",
  changeWork: "Change planned work",
  yourClasses: "Your classes",
  noClasses: "You have no open class",
  makeClass: "Make a class first, and then set its work.",
  garbled: "The practice in this link could not be read, so the usual choices are shown.",
  what: "What to play",
  game: "Game",
  whoAndWhen: "Who and when",
  for: "For",
  who: { class: "The whole class", pupils: "Some pupils", classes: "Several classes" },
  pupils: "Pupils",
  classes: "Classes",
  starts: "Starts",
  due: "Due",
  weekly: "Every week",
  howLong: "For how long",
  untilStopped: "Until I stop it",
  forWeeks: (weeks: number, lastDue: string | null): string =>
    `For ${amount(weeks, "week")}${lastDue ? `, to ${lastDue}` : ""}`,
  hints: "Hints",
  hintsNote: "Using one counts as help.",
  setForClass: "Set for the class",
  setForPupils: (count: number): string => `Set for ${amount(count, "pupil")}`,
  setForClasses: (count: number): string => (count === 1 ? "Set for 1 class" : `Set for ${count} classes`),
  planNext: "Set and plan the next",
  save: "Save the changes",
  tryIt: "Try it as a pupil",
  setSoFar: (set: readonly string[]): string =>
    set.length === 1 ? `Set: ${set[0]}. Now the next.` : `${set.length} set. The last was ${set.at(-1)}.`,
};

export const ENDING_WORDS = {
  stop: { chip: "Stop", title: "Stop this assignment?", submit: "Stop it" },
  stopping: "It leaves pupils’ home pages, and is not set again. You keep its results.",
  delete: { chip: "Delete", title: "Delete this assignment?", submit: "Delete it" },
  deleting: "It goes for good, with the results of all its weeks. The games that pupils played stay in the reports.",
  deletingPlanned: "It goes for good. A device that was sent it ahead drops it when it next connects.",
};

export const LIST_WORDS = {
  stages: { now: "Now", planned: "Planned", finished: "Finished" },
  all: {
    now: (count: number): string => `All ${count} on now`,
    planned: (count: number): string => `All ${count} planned`,
    finished: (count: number): string => `All ${count} finished`,
  },
  allWork: "All assignments",
  nothingNow: "No work is on just now.",
  nothingSet: "No work has been set",
  howToBegin:
    "Set one piece, or plan a half-term. It reaches pupils by itself, and you see here who has finished and which sums they missed.",
  setSessions: "Set Play today each week",
  change: "Change or delete",
  scores: "Open it for the scores",
  apart: ({ helped, onScreen }: Tally): string[] => [
    ...(helped > 0 ? [`${figure(helped)} more after help`] : []),
    ...(onScreen > 0 ? [`${figure(onScreen)} with the answer in sight`] : []),
  ],
  partial: "Handed-in work only",
};

export const RESULT_WORDS = {
  wholeClass: "The whole class",
  pupils: (count: number): string => amount(count, "pupil"),
  hintsOn: "Hints on",
  hintsOff: "Hints off",
  everyWeek: (lastDue: string | null): string => (lastDue ? `Every week to ${lastDue}` : "Every week"),
  weeks: "Weeks",
  /** `number` is from 0. */
  week: (number: number): string => `Week ${number + 1}`,
  planned: (starts: string): string => `Planned. Pupils will see it from ${starts}.`,
  stopped: "Stopped",
  setAgain: "Set again",
  worksheet: "Print a worksheet",
  howItWent: "How it went",
  finished: (count: number, of: number): string => `${count} of ${of} finished`,
  late: (count: number): string => `${count} of them late`,
  overdue: (names: readonly string[]): string => `Overdue: ${firstFew(names)}`,
  unbegun: (names: readonly string[]): string => `Not begun: ${firstFew(names)}`,
  share: (right: number, tries: number): string => `${figure(right)} of ${figure(tries)}`,
  firstTries: ({ right, tries }: Tally): string =>
    tries === 0 ? "No first tries to count" : `${figure(right)} of ${figure(tries)} right first time`,
  apart: ({ helped, onScreen }: Tally): string[] => [
    ...(helped > 0 ? [`${figure(helped)} more after help, or at a later try`] : []),
    ...(onScreen > 0 ? [`${figure(onScreen)} more right with the answer in sight`] : []),
  ],
  doneWithHelp: (count: number): string => `${count} done with help`,
  /** `some` is "2 cards". */
  uncounted: (some: string): string => `${some} did not count`,
  unfinished: (some: string): string => `${some} left unfinished`,
  allForIt: "Work does not count if it was skipped, or its answers had to be given. Its first tries are still here.",
  allPlay: "A session mixes games, so first tries come from all their play in these days.",
  partial: "An earlier version of Reckon noted only what was handed in, so skipped and unfinished play may be missing.",
  table: { caption: "Pupils", headings: ["Pupil", "Done", "Right first time", "Notes"] },
};

export const MISSED_WORDS = {
  title: "Missed most",
  how: "A name opens the replay.",
  making: (target: number): string => `Making ${target}`,
  pair: (fractions: readonly string[]): string => fractions.join(" and "),
  asSame: "the same",
  asDifferent: "different",
  other: "Other answers",
  count: (pupils: number, times: number): string =>
    times > pupils ? `${amount(pupils, "pupil")}, ${times} times` : amount(pupils, "pupil"),
  gave: (given: string): string => `as ${given}`,
  replay: (name: string, asked: string): string => `${name}: replay ${asked}`,
  picture: "Picture",
  pictureOf: (asked: string): string => `Picture of ${asked}`,
  practise: "Set practice on these",
  more: (shown: number, of: number): string => (shown < of ? `The next ${shown}, of ${of} more` : `${of} more`),
};

const MOST_NAMED = 4;

/** "Ben C., Dev P., Eli R. and 4 more" */
function firstFew(names: readonly string[]): string {
  const named = names.length > MOST_NAMED ? names.slice(0, MOST_NAMED - 1) : names;
  return listed(named.length < names.length ? [...named, `${names.length - named.length} more`] : named);
}
