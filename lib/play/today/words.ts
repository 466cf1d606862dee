import { getStop } from "@/lib/learning/path/stops";
import type { Part, Piece } from "@/lib/learning/session/piece";
import { type Fact, type KindOfSum, placeOf } from "@/lib/learning/skills/facts";
import { STOP_TITLES } from "@/lib/play/learning-words/path";

/** What a link asked for is shown back no longer than this. */
const cut = (text: string): string => (text.length > 24 ? `${text.slice(0, 24)}…` : text);

export const TODAY_WORDS = {
  title: "Today",
  progress: (done: number, total: number): string => `${done} of ${total} dots filled`,
  next: "Next",
  finish: "Finish",
  setWork: (count: string): string => `From your teacher · ${count}`,
  stop: (number: number, title: string): string => `Stop ${number} · ${title}`,
  yourMonster: "Your monster",
  chooseLater: "Choose later",

  cannotOpen: "This part would not open",
  nothingLost: "Its game could not be loaded or dealt. Nothing that you have done is lost.",
  tryAgain: "Try again",
  leaveOut: "Leave it out",
  noSuchStop: "There is no such stop",
  unknownStop: (name: string): string => `“${cut(name)}” is not a stop on the path.`,
  map: "My map",

  done: "That’s today done!",
  doneEarlier: "You have played today",
  visited: "Good going!",
  finishedStop: (title: string): string => `You finished “${title}”!`,
  finishedStops: (count: number): string => `You finished ${count} stops!`,
  whatGrew: "What grew",
  stopFinished: "You finished it!",
  stopRevisited: "You had finished this one already.",
  stopGrew: "You are further on.",
  stopStays: "You are working on it.",
  nextStop: (title: string): string => `Next comes “${title}”.`,
  known: "Now you know",
  putRight: "You put right",
  firstRight: "New, and right first time",
  more: (count: number): string => `and ${count} more`,
  right: (count: number): string =>
    count === 1 ? "You got one right all by yourself." : `You got ${count} right all by yourself.`,
  keptGoing: "You kept going to the end. The tricky ones will come back, so you can try them again.",
  home: "Home",
  goOn: "Keep going",
};

const HEADINGS: Readonly<Record<Part, string>> = {
  work: "From your teacher",
  placing: "Some are easy, some tricky. Have a go!",
  "warm-up": "Warm-up",
  needs: "Picked for you",
  stop: "Your stop",
};

export function headingOf(piece: Piece): string {
  const stop = getStop(piece.stop ?? "");
  return stop ? TODAY_WORDS.stop(stop.number, STOP_TITLES[stop.id]) : HEADINGS[piece.part];
}

const KINDS: Readonly<Record<string, string>> = {
  teens: "The teens",
  "adding-columns": "Adding tens and ones",
  carrying: "Making a new ten",
  "taking-columns": "Taking tens and ones",
  exchanging: "Swapping a ten",
  order: "Brackets",
} satisfies Record<KindOfSum | "order", string>;

const PARTS: Readonly<Record<string, string>> = {
  "1/1": "wholes",
  "1/2": "halves",
  "1/3": "thirds",
  "2/3": "two thirds",
  "1/4": "quarters",
  "3/4": "three quarters",
  "1/5": "fifths",
  "2/5": "two fifths",
  "1/6": "sixths",
  "1/10": "tenths",
};

const PACKS: Readonly<Record<string, (parts: string) => string>> = {
  parts: (parts) => `Spotting ${parts}`,
  equivalents: (parts) => `Other names for ${parts}`,
  decimals: (parts) => `Decimals for ${parts}`,
};

export function factWords(fact: Fact): string {
  const place = placeOf(fact);
  const [pack = "", kind = ""] = fact.split(":");
  if (!place) return KINDS[fact] ?? PACKS[pack]?.(PARTS[kind] ?? kind) ?? fact;
  const [one, other] = place.pair;
  return place.chart === "tables" ? `${one} × ${other} = ${one * other}` : `${one} + ${other} = ${one + other}`;
}
