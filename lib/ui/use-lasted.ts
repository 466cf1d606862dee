import { useEffect, useState } from "react";

/** Whether `value` has stayed as it is for that long. With `atFirst`, the one that it opens on counts as having done so. */
export function useLasted(milliseconds: number, value: string | boolean, { atFirst = false } = {}): boolean {
  const [spell, setSpell] = useState({ value, lasted: atFirst });
  if (spell.value !== value) setSpell({ value, lasted: false });
  useEffect(() => {
    const timer = setTimeout(() => setSpell({ value, lasted: true }), milliseconds);
    return () => clearTimeout(timer);
  }, [milliseconds, value]);
  return spell.lasted;
}
