/** What a teacher reads about the end of a year, invitations, long lists, and pupils who have left. */
import { ARCHIVE_DAYS } from "../lifetimes";

export const YEAR_END = {
  about: "Send the pupils on and archive the class, in one step. Its reports and assignments stay as they are.",
  archived: "To send its pupils on, choose them in Pupils, or import the same list into a new class.",
  open: "End the year",
  title: "End the year",
  where: "Where do the pupils go?",
  places: {
    new: "To a new class of mine",
    teacher: "To another teacher",
    nowhere: "Nowhere, or I don’t know yet",
  },
  toClass: (name: string): string => `To ${name}`,
  newName: "The new class’s name",
  who: (going: number, all: number): string => `Who goes: ${going} of ${all}`,
  outcomes: {
    new: "They keep their work, and their printed cards still work. Invite any co-teachers to the new class.",
    mine: "They keep their work, pictures and QR codes. That class has another code, so print new cards.",
    teacher: "You get a link to send. They keep their work, and can sign in again once the teacher has accepted it.",
    nowhere: "Pupils with no other class are signed out. If you import them into another class, they keep their work.",
  },
  kept: `This class is archived with its reports. After ${ARCHIVE_DAYS} days it is erased, with any pupils who have gone on to no other.`,
  submit: {
    new: "Move them and archive",
    mine: "Move them and archive",
    teacher: "Archive and make a link",
    nowhere: "Archive the class",
  },
} as const;

export const INVITATION = {
  offer: (classes: number): string =>
    classes === 1
      ? "A co-teacher can do everything that you can in this class."
      : `One link makes a colleague a co-teacher of these ${classes} classes. They can do everything that you can.`,
  make: "Make the link",
  title: (names: readonly string[]): string =>
    names.length === 1 ? `You are invited to teach ${names[0]}` : `You are invited to teach ${names.length} classes`,
  about: (classes: number): string =>
    classes === 1
      ? "You will see its pupils and their work, and its other teachers will see your email."
      : "You will see their pupils and their work, and their other teachers will see your email.",
  join: (classes: number): string => (classes === 1 ? "Join the class" : "Join these classes"),
} as const;

export const LONG_LISTS = {
  choosePage: "Choose all on this page",
  batches: (size: number): string => `They are shown ${size} at a time. Print these, and then go on to the next.`,
} as const;

export const MERGE = {
  reading: "Looking through your pupils…",
  unread: "Your pupils could not be read. Check the connection, and open this again.",
} as const;

export const PAST_PUPILS = {
  list: { key: "left", label: "Pages of pupils who have left" },
  title: (count: number): string => `Pupils who have left (${count})`,
  about: `This class’s reports keep what they did here. A pupil with no other class is erased ${ARCHIVE_DAYS} days after leaving.`,
  left: "Has left",
  leftOn: (day: string): string => `Left on ${day}`,
  bringBack: "Bring back",
  bringBackTitle: (name: string): string => `Bring ${name} back?`,
  bringBackAbout: "They rejoin this class with their work, and their card works again.",
  bringBackSubmit: "Bring them back",
  export: "Export",
  erase: "Erase",
  eraseTitle: (name: string): string => `Erase ${name}?`,
  eraseAbout: "This erases them from every class and its reports, with all their work. It cannot be undone.",
  eraseSubmit: "Erase them for good",
} as const;
