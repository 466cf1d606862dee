import { useEffect, useState } from "react";

/** Whether `value` has stayed as it is for that long. With `atFirst`, the one that it opens on counts as having done so. */
export function useLasted(milliseconds: number, value: string | boolean, { atFirst = false } = {}): boolean {
  const [lasted, setLasted] = useState(atFirst ? value : null);
  useEffect(() => {
    const timer = setTimeout(() => setLasted(value), milliseconds);
    return () => clearTimeout(timer);
  }, [milliseconds, value]);
  return lasted === value;
}
