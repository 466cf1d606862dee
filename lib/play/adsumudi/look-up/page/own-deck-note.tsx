import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Link } from "@/lib/ui/link";

const WORDS = wordsOf("lookUp");

export function OwnDeckNote(): ReactNode {
  return (
    <p className="text-sm text-soft">
      {WORDS.ownDeck({
        link: (words) => (
          <Link href="/solve" className="text-link">
            {words}
          </Link>
        ),
      })}
    </p>
  );
}
