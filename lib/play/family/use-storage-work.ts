import { useState } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";

const WORDS = wordsOf("familyStorage");

interface StorageWork {
  /** Does nothing while earlier work is going on. */
  run(work: () => Promise<void>): void;
  readonly pending: boolean;
  readonly problem: string;
}

/** Work on the device's storage, for a button, with a sentence for why it failed. */
export function useStorageWork(): StorageWork {
  const [pending, setPending] = useState(false);
  const [problem, setProblem] = useState("");
  function run(work: () => Promise<void>): void {
    if (pending) return;
    setPending(true);
    setProblem("");
    void work()
      .catch((error: unknown) => setProblem(error instanceof Refused ? error.message : WORDS.notStored))
      .finally(() => setPending(false));
  }
  return { run, pending, problem };
}
