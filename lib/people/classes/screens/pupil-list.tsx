"use client";

import { Ellipsis, Eye, UserPlus } from "lucide-react";
import { useRouter } from "next/navigation";
import { type CSSProperties, type ReactNode, useState } from "react";
import { PasswordPicture } from "@/lib/people/accounts/picture";
import { SUPPORT_FORM_WORDS } from "@/lib/people/accounts/support-words";
import { separator } from "@/lib/platform/language/lists";
import { isolated } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { isLong } from "@/lib/platform/paging";
import { ChipButton, ChipLink } from "@/lib/ui/chip";
import { Dialog } from "@/lib/ui/dialog";
import { Empty } from "@/lib/ui/empty";
import { Link } from "@/lib/ui/link";
import { Panel } from "@/lib/ui/panel";
import { Problem } from "@/lib/ui/problem";
import { QueryPager } from "@/lib/ui/query-pager";
import { RowTick } from "@/lib/ui/row-tick";
import { useToast } from "@/lib/ui/toast";
import { useAction } from "@/lib/ui/use-action";
import { cardsAddress, classAddress, pupilAddress } from "../pages";
import type { Register, RegisteredPupil } from "../register";
import { PastPupils } from "./past-pupils";
import { PupilMenu } from "./pupil-menu";
import { Move, type PupilActions, Remove } from "./pupil-tasks";
import { SupportTask } from "./support-task";

const WORDS = wordsOf("pupilList");

interface PupilListProps {
  readonly register: Register;
  readonly actions: PupilActions;
}

export function PupilList({ register, actions }: PupilListProps): ReactNode {
  const { taught, pupils, paging, counts } = register;
  const [ticked, setTicked] = useState<readonly RegisteredPupil[]>([]);
  const [open, setOpen] = useState<"support" | "move" | "remove" | { pupilId: string } | null>(null);
  const [toast, say] = useToast();
  const here = pupils.filter((pupil) => isIn(ticked, pupil));
  // In a long list, ticks are kept from page to page.
  const elsewhere = isLong(paging) ? ticked.filter((pupil) => !isIn(pupils, pupil)) : [];
  const chosen = [...elsewhere, ...here];
  const opened = pupils.find(({ personId }) => typeof open === "object" && personId === open?.pupilId);
  const close = (): void => setOpen(null);
  const onDone = (words: string): void => {
    close();
    // Some may now have gone, and this page cannot tell that from their being on another.
    if (isLong(paging)) setTicked([]);
    say(words);
  };
  const task = { register, actions, onDone };
  const add = !taught.archivedAt && (
    <ChipLink href={classAddress(taught.id, "import")}>
      <UserPlus /> {WORDS.add}
    </ChipLink>
  );
  const whole = isLong(paging) ? WORDS.choosePage : WORDS.count({ count: counts.pupils });
  // Names run down each column, as on a register.
  const rows = { "--in-two": Math.ceil(pupils.length / 2), "--in-three": Math.ceil(pupils.length / 3) };

  return (
    <div className="flex min-w-0 flex-1 flex-col gap-3">
      {toast}
      {counts.pupils === 0 && <Empty title={WORDS.none} mood="hungry" action={add} />}
      {counts.pupils > 0 && (
        <Panel className="py-1 ps-1">
          <div className="sticky top-0 z-10 flex flex-wrap items-center gap-1.5 bg-surface pb-1 ps-3">
            <label className="me-auto flex min-h-11 cursor-pointer items-center gap-3 font-semibold">
              <input
                type="checkbox"
                aria-label={isLong(paging) ? WORDS.choosePage : WORDS.chooseAll}
                checked={here.length > 0 && here.length === pupils.length}
                onChange={({ target }) => setTicked(target.checked ? [...elsewhere, ...pupils] : elsewhere)}
                className="size-5 accent-accent"
              />
              {chosen.length > 0 ? WORDS.chosen({ chosen: chosen.length, all: counts.pupils }) : whole}
            </label>
            {chosen.length > 0 ? (
              <div className="flex flex-wrap gap-1.5">
                <ChipLink href={cardsAddress(taught.id, chosen)}>{WORDS.printCards}</ChipLink>
                <ChipButton onClick={() => setOpen("support")}>{SUPPORT_FORM_WORDS.title}</ChipButton>
                <ChipButton onClick={() => setOpen("move")}>{WORDS.move}</ChipButton>
                <ChipButton onClick={() => setOpen("remove")}>{WORDS.remove}</ChipButton>
              </div>
            ) : (
              add
            )}
          </div>
          <QueryPager paging={paging} className="ms-3 border-line border-t py-2" />
          <ul
            aria-label={WORDS.title}
            style={rows as CSSProperties}
            className="grid grid-cols-1 gap-x-5 md:grid-flow-col md:grid-cols-2 md:grid-rows-[repeat(var(--in-two),auto)] xl:grid-cols-3 xl:grid-rows-[repeat(var(--in-three),auto)]"
          >
            {pupils.map((pupil) => (
              <PupilRow
                key={pupil.personId}
                pupil={pupil}
                page={pupilAddress(taught.id, pupil.personId)}
                chosen={here.includes(pupil)}
                onChoose={(on) => setTicked(on ? [...chosen, pupil] : chosen.filter((other) => other !== pupil))}
                onOpen={() => setOpen({ pupilId: pupil.personId })}
                unpause={actions.unpause}
              />
            ))}
          </ul>
        </Panel>
      )}
      {counts.past > 0 && <PastPupils register={register} actions={actions} />}
      <Dialog open={Boolean(opened)} onClose={close} title={isolated(opened?.name ?? "")}>
        {opened && <PupilMenu {...task} pupil={opened} />}
      </Dialog>
      <Dialog
        wide
        open={open === "support"}
        onClose={close}
        title={SUPPORT_FORM_WORDS.forPupils({ count: chosen.length })}
      >
        <SupportTask {...task} chosen={chosen} />
      </Dialog>
      <Dialog open={open === "move"} onClose={close} title={WORDS.moveDialog({ count: chosen.length })}>
        <Move {...task} chosen={chosen} />
      </Dialog>
      <Dialog open={open === "remove"} onClose={close} title={WORDS.removeDialog({ count: chosen.length })}>
        <Remove {...task} chosen={chosen} />
      </Dialog>
    </div>
  );
}

function isIn(pupils: readonly RegisteredPupil[], { personId }: RegisteredPupil): boolean {
  return pupils.some((pupil) => pupil.personId === personId);
}

const ROW_BUTTON =
  "flex min-h-11 min-w-11 items-center justify-center gap-1 rounded-full px-2 text-soft text-xs hover:bg-ink/8 hover:text-ink aria-expanded:text-accent [&>svg]:size-4.5";

interface PupilRowProps {
  readonly pupil: RegisteredPupil;
  /** The address of their page. */
  readonly page: string;
  readonly chosen: boolean;
  readonly onChoose: (chosen: boolean) => void;
  readonly onOpen: () => void;
  readonly unpause: PupilActions["unpause"];
}

/** The pictures are hidden until asked for, since a teacher's screen is often on the wall. */
function PupilRow({ pupil, page, chosen, onChoose, onOpen, unpause }: PupilRowProps): ReactNode {
  const [shown, setShown] = useState(false);
  const { run, failure } = useAction(unpause);
  const router = useRouter();
  const { name } = pupil;
  const facts = [
    pupil.games > 0 ? WORDS.games({ count: pupil.games }) : WORDS.noGames,
    pupil.signInName !== pupil.givenName && WORDS.signsInAs({ name: pupil.signInName }),
    pupil.schoolId && WORDS.schoolId({ id: isolated(pupil.schoolId) }),
    ...new Set(
      pupil.alsoIn.map((other) => (other === null ? WORDS.alsoElsewhere : WORDS.alsoIn({ name: isolated(other) }))),
    ),
  ];
  return (
    <li className="ms-3 flex flex-wrap content-start items-center border-line border-t">
      <RowTick label={name} checked={chosen} onChange={onChoose} className="-ms-3 h-11" />
      <div className="wrap-anywhere relative flex min-h-11 min-w-0 flex-1 flex-col justify-center py-0.5">
        <Link
          href={page}
          aria-label={WORDS.progressOf({ name })}
          className="font-medium underline decoration-line underline-offset-4 after:absolute after:inset-0 hover:decoration-accent"
        >
          <bdi>{name}</bdi>
        </Link>
        <span className="text-soft text-xs">{facts.filter(Boolean).join(separator())}</span>
      </div>
      <button
        type="button"
        aria-label={WORDS.picturesOf({ name })}
        aria-expanded={shown}
        className={ROW_BUTTON}
        onClick={() => setShown(!shown)}
      >
        <Eye /> <span className="max-sm:hidden">{WORDS.pictures}</span>
      </button>
      <button type="button" aria-label={WORDS.moreFor({ name })} className={ROW_BUTTON} onClick={onOpen}>
        <Ellipsis />
      </button>
      {shown && (
        <p className="flex w-full gap-2 pb-2 ps-8">
          {pupil.pictures.map((index) => (
            <PasswordPicture key={index} index={index} className="size-12 rounded-xl bg-[#fff] p-1" />
          ))}
        </p>
      )}
      {pupil.paused && (
        <div className="flex w-full flex-wrap items-center gap-x-3 pb-2 ps-8 text-sm">
          <span className="font-medium text-bad">{WORDS.paused}</span>
          <ChipButton onClick={() => run({ pupilId: pupil.personId }, () => router.refresh())}>
            {WORDS.unpause}
          </ChipButton>
          <Problem>{failure?.message}</Problem>
        </div>
      )}
    </li>
  );
}
