"use client";

import { type ReactNode, useEffect, useState } from "react";
import { SUPPORT_KINDS, SUPPORT_WORDS } from "@/lib/people/accounts/support-words";
import { wordsOf } from "@/lib/platform/language/words";
import { followSupport } from "@/lib/play/device/page-support";
import { loadSupportSources, type Support, saveSupport, supportIn } from "@/lib/play/device/support";
import { Switch } from "@/lib/ui/switch";
import { NoVoice } from "./no-voice";

const WORDS = wordsOf("supportForm");

/** A grown-up's switches for one of this device's players. Each is saved as it is changed. */
export function SupportForm({ playerId }: { readonly playerId: string }): ReactNode {
  return <Switches key={playerId} playerId={playerId} />;
}

function Switches({ playerId }: { readonly playerId: string }): ReactNode {
  const [sources, setSources] = useState<{ teacher: Support; device: Support }>();
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    loadSupportSources(playerId).then(setSources, () => setSources({ teacher: supportIn(), device: supportIn() }));
  }, [playerId]);
  if (!sources) return null;
  const { teacher, device } = sources;
  const support = supportIn(teacher, device);

  async function change(kind: keyof Support, on: boolean): Promise<void> {
    const changed = { ...device, [kind]: on };
    setSources({ teacher, device: changed });
    setFailed(false);
    await saveSupport(playerId, changed).catch(() => {
      setSources({ teacher, device });
      setFailed(true);
    });
    await followSupport(playerId);
  }

  return (
    <div className="flex flex-col gap-3">
      {SUPPORT_KINDS.map((kind) => (
        <div key={kind}>
          <Switch
            label={SUPPORT_WORDS[kind].label}
            note={teacher[kind] ? WORDS.fromTeacher : SUPPORT_WORDS[kind].note}
            checked={support[kind]}
            disabled={teacher[kind]}
            onChange={(on) => void change(kind, on)}
          />
          {kind === "readAloud" && support.readAloud && <NoVoice />}
        </div>
      ))}
      {failed && (
        <p role="alert" className="text-bad">
          {WORDS.notKept}
        </p>
      )}
    </div>
  );
}
