import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Field } from "@/lib/ui/field";
import { LINK_DAYS } from "../lifetimes";

const WORDS = wordsOf("teacherLinks");

/** It selects itself for copying, since a page on plain http has no clipboard. */
export function SecretLink({ href }: { readonly href: string }): ReactNode {
  return (
    <Field
      label={WORDS.secret.label}
      note={WORDS.secret.note({ days: LINK_DAYS })}
      value={href}
      dir="ltr"
      readOnly
      autoFocus
      onFocus={({ target }) => target.select()}
    />
  );
}
