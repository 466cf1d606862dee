import { amount } from "@/lib/ui/amount";

export const PLAYER_WORDS = {
  players: "Players on this device",
  why: "Sharing this device at home? Each of you can have your own player and monster. You need no account.",
  add: "Add a player",
  pickName: "Pick your name",
  firstWord: "First word",
  secondWord: "Second word",
  otherWords: "Other words",
  taken: "Someone here has that name. Pick another.",
  beCalled: (name: string): string => `I am ${name}`,
  wasGuest: "Was that you?",
  guestPlayed: "Someone has played here already. If it was you, your games, your path and your monsters come with you.",
  yes: "Yes, it was me",
  no: "No, start fresh",
  hello: (name: string): string => `Hello, ${name}`,
  full: (most: number): string => `This device has ${most} players already. Remove one first.`,
  notStored: "This browser’s storage is full, blocked or not answering. Nothing was lost. Try again.",
};

export const CLAIM_WORDS = {
  offer: "Is one of these players yours?",
  offerOne: "Is this player yours?",
  none: "No, not mine",
  ask: (name: string): string => `Are you ${name}?`,
  join: (name: string, pupil: string): string =>
    `${name}’s games, path and monsters will become ${pupil}’s, and your teacher will see the games.`,
  after: (name: string): string => `${name} then leaves this device’s players. This cannot be undone.`,
  kept: "If you have chosen a monster since signing in, you keep that one. Your teacher sets your support.",
  cancel: "Not now",
  yes: "Yes, join us up",
  later: (pupil: string): string => `Join to ${pupil}’s sign-in`,
};

export const PAGE_WORDS = {
  title: "For families",
  child: "Which child?",
  guest: "Guest",
  guestNote: "This is everyone who has played here with no player of their own.",
  giveOwn: "Give each child a player",
  school: "Play under a school sign-in is not shown here. Each pupil sees their own, once signed in.",
  support: "Support",
  supportNote: "These are for this child, on this device.",
  keeping: "Keeping and moving players",
  onlyHere:
    "Players are kept only in this browser. Safari clears them after seven days without a visit, unless Reckon is on the Home Screen, so save a file now and then.",
  remove: (name: string): string => `Remove ${name}`,
  removeTitle: (name: string): string => `Remove ${name}?`,
  removeLoss: "Their games, path and monsters are erased from this device. Only a saved file can bring them back.",
  removeYes: "Erase them",
};

export const FILE_WORDS = {
  save: (name: string): string => `Save ${name} to a file`,
  making: "Making the file…",
  howToOpen:
    "On the other device, go to For families and choose Open a saved player. An iPad keeps it in Files, under Downloads.",
  download: "Download the file",
  open: "Open a saved player",
  opening: "Opening the file…",
  arrived: (name: string, games: number): string => `${name} is now on this device, with ${amount(games, "game")}.`,
  merged: (name: string, games: number): string =>
    `${name} was here already, and has gained ${amount(games, "game")}. Settings that were chosen on this device stay as they are.`,
  taken: (games: number): string =>
    `Of the file’s games, ${games} had been joined to a pupil’s sign-in here. They stay with that pupil.`,
  gone: "That player is no longer on this device.",
  tooLarge: (megabytes: number): string => `A player’s file can be up to ${megabytes} MB, and this one is larger.`,
  unreadable: "The browser could not read that file. If it is in the cloud, download it to this device first.",
  empty: "That file is empty. Save the player again.",
  notAPlayer:
    "That is not a player as Reckon saved it. Choose the file whose name begins with “reckon-player”, and do not save it from another program.",
  incomplete: "That file is cut short or damaged. Save the player again.",
  newer: "That file was saved by a newer Reckon. Update this one, and open it again.",
  damaged: (why: string): string => `That file is damaged. ${why} Save the player again.`,
  changed: "That file has been changed since it was saved. Save the player again.",
};
