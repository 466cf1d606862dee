/** Every stop's lesson. Most work one example together, and then ask another with the picture taken away. */
import type { StopId } from "@/lib/learning/path/stops";
import { withWords } from "@/lib/platform/language/words";
import type { Script } from "./step";

const FILES = {
  firstSums: () => withWords(import("./scripts/first-sums")),
  pastTen: () => withWords(import("./scripts/past-ten")),
  tensAndOnes: () => withWords(import("./scripts/tens-and-ones")),
  firstTables: () => withWords(import("./scripts/first-tables")),
  harderTables: () => withWords(import("./scripts/harder-tables")),
  equalParts: () => withWords(import("./scripts/equal-parts")),
  equivalents: () => withWords(import("./scripts/equivalents")),
  cards: () => withWords(import("./scripts/cards")),
};

type FileWith<Id extends StopId> = () => Promise<{ readonly SCRIPTS: Readonly<Record<Id, () => Script>> }>;

const FILE_OF: { readonly [Id in StopId]: FileWith<Id> } = {
  "count-on": FILES.firstSums,
  "make-ten": FILES.firstSums,
  doubles: FILES.firstSums,
  "take-away": FILES.firstSums,
  "ten-and-some": FILES.firstSums,
  "near-doubles": FILES.pastTen,
  "add-nine": FILES.pastTen,
  "bridge-ten": FILES.pastTen,
  teens: FILES.pastTen,
  "tens-and-ones": FILES.tensAndOnes,
  carrying: FILES.tensAndOnes,
  exchanging: FILES.tensAndOnes,
  twos: FILES.firstTables,
  tens: FILES.firstTables,
  fives: FILES.firstTables,
  fours: FILES.firstTables,
  threes: FILES.firstTables,
  nines: FILES.harderTables,
  sixes: FILES.harderTables,
  "split-a-times": FILES.harderTables,
  elevens: FILES.harderTables,
  twelves: FILES.harderTables,
  halves: FILES.equalParts,
  thirds: FILES.equalParts,
  sixths: FILES.equalParts,
  "same-as-half": FILES.equivalents,
  "same-quarters": FILES.equivalents,
  "same-thirds": FILES.equivalents,
  tenths: FILES.equivalents,
  hundredths: FILES.equivalents,
  "three-numbers": FILES.cards,
  "work-backwards": FILES.cards,
  brackets: FILES.cards,
  "four-numbers": FILES.cards,
  "make-ones": FILES.cards,
  "five-numbers": FILES.cards,
};

/** In the reader's language. Only the few lessons that share its file are fetched with it. */
export async function loadScript<Id extends StopId>(id: Id): Promise<Script> {
  const load: FileWith<Id> = FILE_OF[id];
  const { SCRIPTS } = await load();
  return SCRIPTS[id]();
}
