import {
  ArrowRightLeft,
  ChevronLeft,
  Combine,
  Download,
  KeyRound,
  Pencil,
  Printer,
  Trash2,
  Unplug,
  UserMinus,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { localPath } from "@/lib/platform/language/local-path";
import { wordsOf } from "@/lib/platform/language/words";
import { ChipButton } from "@/lib/ui/chip";
import { Link } from "@/lib/ui/link";
import { cardsAddress } from "../pages";
import { Erase, Merge, Move, type OnePupilProps, Remove, Rename, Reset, Revoke } from "./pupil-tasks";

const WORDS = wordsOf("pupilTasks");

const TASKS = [
  { name: "rename", Icon: Pencil, Task: Rename },
  { name: "reset", Icon: KeyRound, Task: Reset },
  { name: "move", Icon: ArrowRightLeft, Task: Move },
  { name: "merge", Icon: Combine, Task: Merge },
  { name: "revoke", Icon: Unplug, Task: Revoke },
  { name: "remove", Icon: UserMinus, Task: Remove },
  { name: "erase", Icon: Trash2, Task: Erase },
] as const;

const ROW =
  "flex min-h-11 items-center gap-3 rounded-xl px-2 text-start hover:bg-ink/8 [&>svg]:size-5 [&>svg]:text-accent";

/** All that can be done for one pupil, and then the form for whichever is chosen. */
export function PupilMenu(props: OnePupilProps): ReactNode {
  const { pupil, register } = props;
  const [task, setTask] = useState<(typeof TASKS)[number] | null>(null);
  if (task) {
    return (
      <>
        <div className="flex items-center gap-3">
          <ChipButton autoFocus aria-label={WORDS.back} onClick={() => setTask(null)}>
            <ChevronLeft strokeWidth={3} />
          </ChipButton>
          <h3 className="text-xl">{WORDS[task.name].title}</h3>
        </div>
        <task.Task {...props} chosen={[pupil]} />
      </>
    );
  }
  return (
    <div className="flex flex-col">
      {pupil.alsoIn.includes(null) && (
        <p className="mb-2 text-sm text-soft">{WORDS.shared({ name: pupil.givenName })}</p>
      )}
      <Link href={cardsAddress(register.taught.id, [pupil])} className={ROW}>
        <Printer /> {WORDS.printCard}
      </Link>
      <a href={localPath(`/teach/pupils/${pupil.personId}/export`)} className={ROW}>
        <Download /> {WORDS.exportData}
      </a>
      {TASKS.map((each) => (
        <button key={each.name} type="button" className={ROW} onClick={() => setTask(each)}>
          <each.Icon /> {WORDS[each.name].title}
        </button>
      ))}
    </div>
  );
}
