import type { ReactNode } from "react";
import { PasswordPicture } from "@/lib/people/accounts/picture";
import { PICTURES } from "@/lib/people/accounts/pictures";
import { amount } from "@/lib/ui/amount";
import { ButtonLink } from "@/lib/ui/button";
import { ChipLink } from "@/lib/ui/chip";
import { classNames } from "@/lib/ui/class-names";
import { Empty } from "@/lib/ui/empty";
import { InTurn } from "@/lib/ui/in-turn";
import { LocalWarning, Paper } from "@/lib/ui/paper";
import { QrCode } from "@/lib/ui/qr-code";
import { QueryPager } from "@/lib/ui/query-pager";
import type { Class } from "../access";
import { cardLink, classAddress, onlyThisComputer, signInAddress } from "../pages";
import type { Cards, Member } from "../register";
import { PrintButton } from "./print-button";
import { LONG_LISTS } from "./words";

export function CardSheets({
  taught,
  members,
  paging,
  chosen,
  everyone,
  url,
}: Cards & { readonly url: URL }): ReactNode {
  const pupilsPage = classAddress(taught.id, "pupils");
  if (chosen === 0) {
    return (
      <Empty title="No cards to print" action={<ButtonLink href={pupilsPage}>Go to Pupils</ButtonLink>}>
        {everyone ? "Each pupil that you add gets a card." : "Those pupils are not in this class."}
      </Empty>
    );
  }
  const local = onlyThisComputer(url);
  return (
    <>
      <Paper />
      {local && <LocalWarning things="cards" url={url} />}
      <div className="flex flex-wrap items-center gap-3 print:hidden">
        <div className="me-auto">
          <h2 className="text-2xl">{amount(chosen, "sign-in card")}</h2>
          <p className="text-soft">
            Eight to a page, on A4 or Letter. A card is a key: give each child only their own.
          </p>
          {paging.pages > 1 && <p className="text-soft">{LONG_LISTS.batches(paging.size)}</p>}
        </div>
        <ChipLink href={everyone ? pupilsPage : classAddress(taught.id, "cards")}>
          {everyone ? "Choose pupils" : "Show everyone’s"}
        </ChipLink>
        <PrintButton>{local ? "Print anyway" : "Print"}</PrintButton>
      </div>
      <QueryPager paging={paging} className="print:hidden" />
      <ul
        aria-label="Cards"
        className="grid grid-cols-[repeat(auto-fill,minmax(min(88mm,100%),1fr))] gap-[3mm] print:grid-cols-2"
      >
        {members.map((pupil) => (
          <InTurn key={pupil.personId}>
            <SignInCard pupil={pupil} taught={taught} url={url} />
          </InTurn>
        ))}
      </ul>
    </>
  );
}

interface SignInCardProps {
  readonly pupil: Member;
  readonly taught: Class;
  readonly url: URL;
}

/** Sized so that two across and four down fit both A4 and Letter. */
function SignInCard({ pupil, taught, url }: SignInCardProps): ReactNode {
  const { name, signInName } = pupil;
  return (
    <li className="flex min-h-[60mm] break-inside-avoid flex-col justify-between rounded-[3mm] border border-[#000] border-dashed bg-[#fff] p-[3mm] text-[#000] text-[8.5pt] leading-tight">
      <div className="wrap-anywhere px-[2mm]">
        <h3 className={classNames("leading-tight", name.length > 26 ? "text-[11pt]" : "text-[16pt]")}>{name}</h3>
        <p className="truncate">Reckon · {taught.name}</p>
      </div>
      <div className="flex items-center gap-[1mm]">
        <QrCode text={cardLink(url, pupil.cardSecret)} label={`QR code of ${name}`} className="size-[36mm] shrink-0" />
        <div className="flex min-w-0 flex-col gap-[1.5mm]">
          <p>
            Class code
            <strong className="block font-display font-semibold text-[17pt] tracking-widest">{taught.code}</strong>
          </p>
          <ol aria-label="Pictures" className="flex gap-[2mm]">
            {pupil.pictures.map((index) => (
              <li key={index} className="text-center">
                <PasswordPicture index={index} className="size-[11mm] fill-[#fff] stroke-[#000]" />
                <span aria-hidden>{PICTURES[index]}</span>
              </li>
            ))}
          </ol>
        </div>
      </div>
      <p className="wrap-anywhere px-[2mm]">
        Scan, or go to <strong className="font-semibold">{signInAddress(url)}</strong>
        {signInName !== pupil.givenName && ` and tap “${signInName}”`}
      </p>
    </li>
  );
}
