import { Delete } from "lucide-react";
import { type ReactNode, useState } from "react";
import { PasswordPicture } from "@/lib/people/accounts/picture";
import { PICTURES, PICTURES_IN_PASSWORD } from "@/lib/people/accounts/pictures";
import type { Named } from "@/lib/people/pupils/protocol";
import { wordsOf } from "@/lib/platform/language/words";
import { ChipButton } from "@/lib/ui/chip";
import { classNames } from "@/lib/ui/class-names";
import { Dialog } from "@/lib/ui/dialog";
import { Problem } from "@/lib/ui/problem";
import type { SignInFailure } from "../ask";
import { problemInWords } from "./problem-in-words";

const WORDS = wordsOf("picturePad");

interface PicturesDialogProps {
  /** It is open while there is someone to ask. */
  readonly pupil: Named | null;
  readonly onEntered: (pupilId: string, pictures: readonly number[]) => Promise<SignInFailure | null>;
  readonly onClose: () => void;
}

export function PicturesDialog({ pupil, onEntered, onClose }: PicturesDialogProps): ReactNode {
  return (
    <Dialog open={pupil !== null} onClose={onClose} title={WORDS.hello({ name: pupil?.name ?? "" })}>
      {pupil && <PicturePad onEntered={(pictures) => onEntered(pupil.id, pictures)} />}
    </Dialog>
  );
}

interface PicturePadProps {
  /** Called at the last picture. It gives what was wrong, and the pad then starts again. */
  readonly onEntered: (pictures: readonly number[]) => Promise<SignInFailure | null>;
}

/** A picture password. What was tapped shows only as dots, since the next child is watching. */
function PicturePad({ onEntered }: PicturePadProps): ReactNode {
  const [tapped, setTapped] = useState<readonly number[]>([]);
  const [failure, setFailure] = useState<SignInFailure | null>(null);
  const checking = tapped.length === PICTURES_IN_PASSWORD;

  async function tap(picture: number): Promise<void> {
    // No password has a picture twice, so a second tap on one is a slip.
    if (checking || tapped.includes(picture)) return;
    const pictures = [...tapped, picture];
    setTapped(pictures);
    setFailure(null);
    if (pictures.length < PICTURES_IN_PASSWORD) return;
    const wrong = await onEntered(pictures);
    setFailure(wrong);
    if (wrong) setTapped([]);
  }

  return (
    <div className="mx-auto flex w-full max-w-xl flex-col gap-3">
      <div className="flex items-center gap-2">
        <p role="status" className="me-auto text-soft">
          {checking ? WORDS.checking : WORDS.tapPictures({ count: PICTURES_IN_PASSWORD })}
          <span className="sr-only">{`. ${WORDS.tapped({ count: tapped.length })}`}</span>
        </p>
        {Array.from({ length: PICTURES_IN_PASSWORD }, (_, place) => (
          <span
            key={place}
            className={classNames(
              "size-6 shrink-0 rounded-full border-2 border-ink",
              place < tapped.length && "bg-ink",
            )}
          />
        ))}
        <ChipButton
          data-repeats
          aria-label={WORDS.takeBack}
          disabled={checking || tapped.length === 0}
          onClick={() => setTapped(tapped.slice(0, -1))}
        >
          <Delete className="rtl:-scale-x-100" />
        </ChipButton>
      </div>
      {/* Each picture keeps its place in every language, since children learn where theirs are. */}
      <div dir="ltr" data-repeats className="grid grid-cols-3 gap-x-3 gap-y-4 wide:grid-cols-4">
        {PICTURES.map((name, index) => (
          <button
            key={name}
            type="button"
            onClick={() => void tap(index)}
            className="piece pressable grid h-[clamp(3.25rem,14dvh,8rem)] place-items-center rounded-2xl bg-[#fffdf7]"
          >
            <PasswordPicture index={index} className="size-[clamp(2.5rem,10dvh,5.5rem)]" />
          </button>
        ))}
      </div>
      <div className="mt-1 min-h-6">
        <Problem>{failure && problemInWords(failure)}</Problem>
      </div>
    </div>
  );
}
