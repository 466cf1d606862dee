import { type ReactNode, useState } from "react";
import { CURRICULA, curriculumOf } from "@/lib/learning/curriculum";
import { weekdayWords } from "@/lib/platform/day-words";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { wholeNumber } from "@/lib/platform/query";
import { currentZoneName } from "@/lib/platform/time-zone";
import { Field } from "@/lib/ui/field";
import { Select } from "@/lib/ui/select";
import { Switch } from "@/lib/ui/switch";
import { useToast } from "@/lib/ui/toast";
import { useEarlyTyping } from "@/lib/ui/use-early-typing";
import type { Class } from "../access";
import type { ActionFor, classSettingsSchema } from "../inputs";
import { LONGEST_NAME } from "../name";
import { ActionForm } from "./action-form";

const WORDS = wordsOf("classForm");
const CURRICULUM_NAMES = wordsOf("curriculumNames");

const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6];

interface SettingsFormProps {
  readonly taught: Class;
  /** The server's list, which a browser's own may differ from. */
  readonly timeZones: readonly string[];
  readonly save: ActionFor<typeof classSettingsSchema>;
}

export function SettingsForm({ taught, timeZones, save }: SettingsFormProps): ReactNode {
  const [name, setName] = useState(taught.name);
  const nameBox = useEarlyTyping(setName);
  const savedZone = currentZoneName(taught.timeZone);
  const [timeZone, setTimeZone] = useState(savedZone);
  const [weekStartsOn, setWeekStartsOn] = useState(taught.weekStartsOn);
  const [chosen, setChosen] = useState(taught.curriculum);
  const curriculum = curriculumOf({ curriculum: chosen, timeZone });
  const [leaderboards, setLeaderboards] = useState(taught.leaderboards);
  const [publicBoards, setPublicBoards] = useState(taught.publicBoards);
  const [goal, setGoal] = useState(maths(taught.weeklyGoal ?? ""));
  const goalBox = useEarlyTyping(setGoal);
  const [toast, say] = useToast();
  const zones = [...new Set([...timeZones, "UTC", savedZone])].sort();
  return (
    <ActionForm
      action={save}
      input={{
        classId: taught.id,
        name,
        timeZone,
        weekStartsOn,
        curriculum,
        leaderboards,
        publicBoards,
        weeklyGoal: goal.trim() === "" ? null : (wholeNumber(goal) ?? Number.NaN),
      }}
      submit={WORDS.save}
      onDone={() => say(WORDS.saved)}
    >
      {toast}
      <div className="grid grid-cols-1 items-end gap-4 xl:grid-cols-2">
        <Field
          label={WORDS.name}
          dir="auto"
          required
          maxLength={LONGEST_NAME}
          ref={nameBox}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <div className="flex flex-col gap-1.5">
          <span className="font-medium text-sm text-soft">{WORDS.curriculumNotes[curriculum]}</span>
          <Select
            label={WORDS.curriculum}
            options={CURRICULA.map((value) => ({ value, label: CURRICULUM_NAMES[value] }))}
            value={curriculum}
            onChange={setChosen}
          />
        </div>
        <div className="flex flex-col gap-1.5">
          <span className="font-medium text-sm text-soft">{WORDS.timeZoneNote}</span>
          <Select
            label={WORDS.timeZone}
            options={zones.map((zone) => ({ value: zone, label: zone.replaceAll("_", " ") }))}
            value={timeZone}
            onChange={setTimeZone}
          />
        </div>
        <div className="flex flex-col gap-1.5">
          <span className="font-medium text-sm text-soft">{WORDS.weekStartNote}</span>
          <Select
            label={WORDS.weekStart}
            options={WEEKDAYS.map((value) => ({ value, label: weekdayWords(value) }))}
            value={weekStartsOn}
            onChange={setWeekStartsOn}
          />
        </div>
      </div>
      <Switch
        label={WORDS.leaderboards}
        note={WORDS.leaderboardsNote}
        checked={leaderboards}
        onChange={setLeaderboards}
      />
      <Switch
        label={WORDS.publicBoards}
        note={WORDS.publicBoardsNote}
        checked={publicBoards}
        onChange={setPublicBoards}
      />
      <Field
        label={WORDS.goal}
        note={WORDS.goalNote}
        inputMode="numeric"
        autoComplete="off"
        placeholder={WORDS.automaticGoal}
        ref={goalBox}
        value={goal}
        onChange={({ target }) => setGoal(target.value)}
      />
    </ActionForm>
  );
}
