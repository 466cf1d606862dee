import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { classNames } from "@/lib/ui/class-names";
import { Link } from "@/lib/ui/link";
import type { InRoom } from "./in-room";

const WORDS = wordsOf("roomLobby");

/** The three ways in: the code, the link and its QR code. On the presenter screen they are as large as they can be. */
export function Invitation({ room: { view, link, qrCode, screen } }: { readonly room: InRoom }): ReactNode {
  return (
    <div className="piece rounded-3xl bg-tint p-4 @container">
      <div className={classNames("flex items-center justify-center gap-[3cqw]", screen && "flex-col text-center")}>
        <div className={classNames("flex min-w-0 flex-col gap-1", screen && "text-[5cqw]")}>
          <p className="text-soft text-[0.9em] [overflow-wrap:anywhere]">
            {WORDS.goTo({
              address: (
                <b dir="ltr" className="font-medium text-ink">
                  {`${new URL(link).host}/join`}
                </b>
              ),
            })}
          </p>
          <p
            className={classNames(
              "font-display font-semibold text-accent leading-none tracking-wider",
              screen ? "text-[21cqw]" : "text-[13cqw]",
            )}
          >
            <span dir="ltr">{view.code}</span>
          </p>
          {!screen && (
            <Link href={link} className="flex min-h-11 items-center text-link text-sm">
              {WORDS.link}
            </Link>
          )}
        </div>
        <div className={classNames("shrink-0", screen ? "w-[min(60cqw,40dvh)]" : "w-[34cqw]")}>{qrCode}</div>
      </div>
    </div>
  );
}
