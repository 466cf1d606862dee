import type { ReactNode } from "react";
import { withWords } from "@/lib/platform/language/words";
import { classNames } from "@/lib/ui/class-names";
import type { Look } from "@/lib/ui/monster-looks/look";
import type { Mood } from "@/lib/ui/monster-moods";
import { useLoaded } from "@/lib/ui/use-loaded";

const loadDrawing = () => withWords(import("@/lib/ui/monster-looks/dressed-monster"));

export interface PortraitProps {
  readonly mood?: Mood;
  /** Sets its width. It is always square. */
  readonly className?: string;
}

/** A monster whose drawings are loaded on demand. It holds its place until they and the look have come. */
export function Portrait({ look, mood, className = "w-full" }: PortraitProps & { readonly look?: Look }): ReactNode {
  const drawing = useLoaded(loadDrawing, true);
  if (!drawing || !look) return <span className={classNames("block aspect-square shrink-0", className)} />;
  return <drawing.DressedMonster look={look} mood={mood} className={className} />;
}
