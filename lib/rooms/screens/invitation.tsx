import type { ReactNode } from "react";
import { classes } from "@/lib/ui/classes";
import { QrCode } from "@/lib/ui/qr-code";
import type { InRoom } from "./in-room";

/** The three ways in: the code, the link and its QR code. */
export function Invitation({ room: { view, link, screen } }: { readonly room: InRoom }): ReactNode {
  return (
    <div className="piece flex items-center justify-center gap-[5cqw] rounded-3xl bg-tint p-4 @container">
      <div className={classes("flex min-w-0 flex-col gap-1", screen && "text-[3.2cqw]")}>
        <p className="text-soft text-[0.9em] [overflow-wrap:anywhere]">
          Go to <b className="font-medium text-ink">{new URL(link).host}/join</b> and type
        </p>
        <p className="font-display font-semibold text-[13cqw] text-accent leading-none tracking-wider">{view.code}</p>
        {!screen && (
          <a href={link} className="flex min-h-11 items-center text-link text-sm">
            Link to this game
          </a>
        )}
      </div>
      <QrCode text={link} label="QR code of the link" className="w-[34cqw] shrink-0 rounded-xl" />
    </div>
  );
}
