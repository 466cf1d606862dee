import { type ReactNode, useState } from "react";
import { CURRICULA, curriculumOf } from "@/lib/learning/curriculum";
import { currentZoneName } from "@/lib/platform/time-zone";
import { Field } from "@/lib/ui/field";
import { Select } from "@/lib/ui/select";
import { Switch } from "@/lib/ui/switch";
import { useToast } from "@/lib/ui/toast";
import type { Class } from "../access";
import { CURRICULUM_NAMES } from "../curriculum-names";
import { type ActionFor, type classSettingsSchema, HIGHEST_GOAL } from "../inputs";
import { LONGEST_NAME } from "../name";
import { ActionForm } from "./action-form";

interface SettingsFormProps {
  readonly taught: Class;
  /** The server's list, which a browser's own may differ from. */
  readonly timeZones: readonly string[];
  readonly save: ActionFor<typeof classSettingsSchema>;
}

export function SettingsForm({ taught, timeZones, save }: SettingsFormProps): ReactNode {
  const [name, setName] = useState(taught.name);
  const savedZone = currentZoneName(taught.timeZone);
  const [timeZone, setTimeZone] = useState(savedZone);
  const [chosen, setChosen] = useState(taught.curriculum);
  const curriculum = curriculumOf({ curriculum: chosen, timeZone });
  const [leaderboards, setLeaderboards] = useState(taught.leaderboards);
  const [publicBoards, setPublicBoards] = useState(taught.publicBoards);
  const [goal, setGoal] = useState(String(taught.weeklyGoal ?? ""));
  const [toast, say] = useToast();
  const zones = [...new Set([...timeZones, "UTC", savedZone])].sort();
  return (
    <ActionForm
      action={save}
      input={{
        classId: taught.id,
        name,
        timeZone,
        curriculum,
        leaderboards,
        publicBoards,
        weeklyGoal: goal === "" ? null : Number(goal),
      }}
      submit="Save"
      onDone={() => say("Saved.")}
    >
      {toast}
      <Field
        label="Class name"
        required
        maxLength={LONGEST_NAME}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <div className="grid grid-cols-1 items-end gap-4 xl:grid-cols-2">
        <div className="flex flex-col gap-1.5">
          <span className="font-medium text-sm text-soft">Time zone, for the class’s days and weeks</span>
          <Select
            label="Time zone"
            options={zones.map((zone) => ({ value: zone, label: zone.replaceAll("_", " ") }))}
            value={timeZone}
            onChange={setTimeZone}
          />
        </div>
        <div className="flex flex-col gap-1.5">
          <span className="font-medium text-sm text-soft">
            Curriculum, for naming skills. The games say “{curriculum === "england" ? "quarters" : "fourths"}”.
          </span>
          <Select
            label="Curriculum"
            options={CURRICULA.map((value) => ({ value, label: CURRICULUM_NAMES[value] }))}
            value={curriculum}
            onChange={setChosen}
          />
        </div>
      </div>
      <Switch
        label="Leaderboards"
        note="Pupils see the top of the class, and their own place."
        checked={leaderboards}
        onChange={setLeaderboards}
      />
      <Switch
        label="Public boards"
        note="Anyone can see pupils’ made-up nicknames and scores, never their names. A pupil in two classes needs it on in both."
        checked={publicBoards}
        onChange={setPublicBoards}
      />
      <Field
        label="Weekly goal"
        note="Points for the class to reach together. Leave it empty to suit the size of the class."
        type="number"
        min={1}
        max={HIGHEST_GOAL}
        placeholder="Automatic"
        value={goal}
        onChange={({ target }) => setGoal(target.value)}
      />
    </ActionForm>
  );
}
