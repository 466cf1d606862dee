import {
  Apple,
  Bird,
  Cat,
  Fish,
  Flower2,
  House,
  KeyRound,
  type LucideIcon,
  Moon,
  Rocket,
  Sailboat,
  Star,
  TreeDeciduous,
} from "lucide-react";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { PICTURES, type Picture } from "./pictures";

const NAMES = wordsOf("passwordPictures");

/** Each is known by its outline, so that it can be printed in black and white. The colour only helps. */
const DRAWINGS: Readonly<Record<Picture, readonly [LucideIcon, string]>> = {
  apple: [Apple, "#ff8f7a"],
  bird: [Bird, "#9fd4ff"],
  boat: [Sailboat, "#ffb866"],
  cat: [Cat, "#ffd9a0"],
  flower: [Flower2, "#ffa6d2"],
  fish: [Fish, "#7fe0d4"],
  house: [House, "#ffb3a0"],
  key: [KeyRound, "#ffdf70"],
  moon: [Moon, "#d5c4ff"],
  rocket: [Rocket, "#b9a0ff"],
  star: [Star, "#ffc933"],
  tree: [TreeDeciduous, "#9ade8a"],
};

/** What a picture is called, by its position in the list. */
export function pictureName(index: number): string {
  const picture = PICTURES[index];
  return picture ? NAMES[picture] : "";
}

/** One picture of a password, by its position in the list, with its name for a screen reader. */
export function PasswordPicture({
  index,
  className,
}: {
  readonly index: number;
  readonly className?: string;
}): ReactNode {
  const picture = PICTURES[index];
  if (!picture) return null;
  const [Icon, fill] = DRAWINGS[picture];
  return (
    <Icon role="img" aria-label={NAMES[picture]} fill={fill} stroke="#2a2140" strokeWidth={1.6} className={className} />
  );
}
