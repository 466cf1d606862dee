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
import { ChipButton } from "@/lib/ui/chip";
import { Link } from "@/lib/ui/link";
import { cardsAddress } from "../pages";
import { Erase, Merge, Move, type OnePupilProps, Remove, Rename, Reset, Revoke } from "./pupil-tasks";

const TASKS = [
  { label: "Rename", Icon: Pencil, Task: Rename },
  { label: "Reset pictures or card", Icon: KeyRound, Task: Reset },
  { label: "Move or add to a class", Icon: ArrowRightLeft, Task: Move },
  { label: "Merge with a duplicate", Icon: Combine, Task: Merge },
  { label: "Stop lost devices", Icon: Unplug, Task: Revoke },
  { label: "Remove from this class", Icon: UserMinus, Task: Remove },
  { label: "Erase", Icon: Trash2, Task: Erase },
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
          <ChipButton autoFocus aria-label="Back" onClick={() => setTask(null)}>
            <ChevronLeft strokeWidth={3} />
          </ChipButton>
          <h3 className="text-xl">{task.label}</h3>
        </div>
        <task.Task {...props} chosen={[pupil]} />
      </>
    );
  }
  return (
    <div className="flex flex-col">
      {pupil.alsoIn.includes(null) && (
        <p className="mb-2 text-sm text-soft">
          Another teacher has {pupil.givenName} too. A new name, pictures or card holds in both classes.
        </p>
      )}
      <Link href={cardsAddress(register.taught.id, [pupil])} className={ROW}>
        <Printer /> Print their card
      </Link>
      <Link href={`/teach/pupils/${pupil.personId}/export`} className={ROW}>
        <Download /> Export their data
      </Link>
      {TASKS.map((each) => (
        <button key={each.label} type="button" className={ROW} onClick={() => setTask(each)}>
          <each.Icon /> {each.label}
        </button>
      ))}
    </div>
  );
}
