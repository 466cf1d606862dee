import type { ReactNode } from "react";
import { Link } from "@/lib/ui/link";

export function OwnDeckNote(): ReactNode {
  return (
    <p className="text-sm text-soft">
      Our deck is our own: its card numbers and stars are not the boxed game's. For a card from the box,{" "}
      <Link href="/solve" className="text-link">
        type in its numbers
      </Link>
      .
    </p>
  );
}
