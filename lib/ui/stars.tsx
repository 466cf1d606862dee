import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { classNames } from "./class-names";

const WORDS = wordsOf("ui");

interface StarsProps {
  readonly count: 1 | 2 | 3;
  readonly className?: string;
}

/** Filled stars out of three, as tall as the text around them. */
export function Stars({ count, className }: StarsProps): ReactNode {
  return (
    <span role="img" aria-label={WORDS.stars({ count })} className={classNames("inline-flex align-middle", className)}>
      {[1, 2, 3].map((star) => (
        <Star
          key={star}
          className={classNames(
            "size-[1.15em]",
            star <= count ? "fill-yellow forced-colors:fill-current" : "opacity-55",
          )}
        />
      ))}
    </span>
  );
}
