import { type ReactNode, useState } from "react";
import type { Named } from "@/lib/people/pupils/protocol";
import { wordsOf } from "@/lib/platform/language/words";
import { Button } from "@/lib/ui/button";
import { enterByPictures } from "../enter";
import { PicturesDialog } from "./pictures-dialog";

const WORDS = wordsOf("picturePad");

/** Names to tap, each of which asks for that pupil's pictures and makes them the player. */
export function Names({ pupils }: { readonly pupils: readonly Named[] }): ReactNode {
  const [chosen, setChosen] = useState<Named | null>(null);
  return (
    <>
      <ul
        aria-label={WORDS.names}
        className="grid grid-cols-2 gap-x-3 gap-y-4 sm:grid-cols-3 md:grid-cols-4 lg:grid-cols-5"
      >
        {pupils.map((pupil) => (
          <li key={pupil.id} className="grid">
            <Button className="wrap-anywhere min-h-14 py-1 md:min-h-16" onClick={() => setChosen(pupil)}>
              <bdi>{pupil.name}</bdi>
            </Button>
          </li>
        ))}
      </ul>
      <SignInByPictures pupil={chosen} onClose={() => setChosen(null)} />
    </>
  );
}

/** Asks for a pupil's pictures, while there is a pupil, and makes them the player. */
export function SignInByPictures(props: { readonly pupil: Named | null; readonly onClose: () => void }): ReactNode {
  return <PicturesDialog {...props} onEntered={enterByPictures} />;
}
