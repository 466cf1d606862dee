import type { ReactNode } from "react";
import { PasswordPicture, pictureName } from "@/lib/people/accounts/picture";
import { separator } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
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
import type { CardHolder, Cards } from "../register";
import { shownName } from "../shown-name";
import { PrintButton } from "./print-button";

const WORDS = wordsOf("signInCards");
const ROLL_WORDS = wordsOf("roll");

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
      <Empty title={WORDS.none} action={<ButtonLink href={pupilsPage}>{WORDS.goToPupils}</ButtonLink>}>
        {everyone ? WORDS.noPupils : WORDS.notInClass}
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
          <h2 className="text-2xl">{WORDS.count({ count: chosen })}</h2>
          <p className="text-soft">{WORDS.about}</p>
          {paging.pages > 1 && <p className="text-soft">{ROLL_WORDS.batches({ size: paging.size })}</p>}
        </div>
        <ChipLink href={everyone ? pupilsPage : classAddress(taught.id, "cards")}>
          {everyone ? WORDS.choose : WORDS.showAll}
        </ChipLink>
        <PrintButton>{local ? WORDS.printAnyway : WORDS.print}</PrintButton>
      </div>
      <QueryPager paging={paging} className="print:hidden" />
      <ul
        aria-label={WORDS.cards}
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
  readonly pupil: CardHolder;
  readonly taught: Class;
  readonly url: URL;
}

/** Sized so that two across and four down fit both A4 and Letter. */
function SignInCard({ pupil, taught, url }: SignInCardProps): ReactNode {
  const { name, signInName } = pupil;
  const address = (
    <strong translate="no" dir="ltr" className="font-semibold">
      {signInAddress(url)}
    </strong>
  );
  return (
    <li className="flex min-h-[60mm] break-inside-avoid flex-col justify-between rounded-[3mm] border border-[#000] border-dashed bg-[#fff] p-[3mm] text-[#000] text-[8.5pt] leading-tight">
      <div className="wrap-anywhere px-[2mm]">
        <h3 className={classNames("leading-tight", name.length > 26 ? "text-[11pt]" : "text-[16pt]")}>
          <bdi>{name}</bdi>
        </h3>
        <p className="truncate">
          <bdi>Reckon</bdi>
          {separator()}
          <bdi>{shownName(taught)}</bdi>
        </p>
      </div>
      <div className="flex items-center gap-[1mm]">
        <QrCode
          text={cardLink(url, pupil.cardSecret)}
          label={WORDS.qrCodeOf({ name })}
          className="size-[36mm] shrink-0"
        />
        <div className="flex min-w-0 flex-col gap-[1.5mm]">
          <p>
            {WORDS.code}
            <strong translate="no" className="block font-display font-semibold text-[17pt] tracking-widest">
              {taught.code}
            </strong>
          </p>
          <ol aria-label={WORDS.pictures} className="flex gap-[2mm]">
            {pupil.pictures.map((index) => (
              <li key={index} className="text-center">
                <PasswordPicture index={index} className="size-[11mm] fill-[#fff] stroke-[#000]" />
                <span aria-hidden>{pictureName(index)}</span>
              </li>
            ))}
          </ol>
        </div>
      </div>
      <p className="wrap-anywhere px-[2mm]">
        {signInName === pupil.givenName
          ? WORDS.scanOrGo({ address })
          : WORDS.scanOrGoAndTap({
              address,
              name: signInName,
              whole: (words) => <span className="inline-block">{words}</span>,
            })}
      </p>
    </li>
  );
}
