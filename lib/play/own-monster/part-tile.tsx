import { Check, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { classNames } from "@/lib/ui/class-names";
import type { Look } from "@/lib/ui/monster-looks/look";
import { Portrait } from "./portrait";

const WORDS = wordsOf("monsterGains");

const TILE =
  "relative flex size-full flex-col items-center rounded-2xl px-0.5 py-1 text-center font-display font-semibold text-xs leading-tight sm:text-sm";
const PICTURE = "w-full max-w-28 **:animate-none!";

interface TileProps {
  /** The monster with this part on. */
  readonly look: Look;
  readonly name: string;
}

export function PartTile({
  look,
  name,
  worn,
  onTap,
}: TileProps & { readonly worn: boolean; readonly onTap: () => void }): ReactNode {
  return (
    <button
      type="button"
      aria-pressed={worn}
      onClick={onTap}
      className={classNames(
        TILE,
        "piece pressable aria-pressed:chosen aria-pressed:sunk bg-piece text-ink [--lift:0.1875rem]",
      )}
    >
      <Portrait look={look} className={PICTURE} />
      {name}
      {worn && <Check strokeWidth={4} className="absolute top-1 inset-e-1 size-4" />}
    </button>
  );
}

/** A part that is still to come, with what brings it. */
export function LockedTile({ look, name, needs }: TileProps & { readonly needs: string }): ReactNode {
  return (
    <div className={classNames(TILE, "border-2 border-soft/45 border-dashed text-soft")}>
      <Portrait look={look} className={classNames(PICTURE, "opacity-55 saturate-50")} />
      {name}{" "}
      <span className="mt-auto flex items-center gap-1 font-normal font-sans text-xs">
        <Lock role="img" aria-label={WORDS.locked} className="size-3 shrink-0" /> {needs}
      </span>
    </div>
  );
}
