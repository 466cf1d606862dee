import { type RefObject, useEffect, useEffectEvent, useRef } from "react";

/**
 * A ref for a controlled box that the server draws. React sends no change for what was typed or pasted into it before
 * the page's script ran, so this hands that over.
 */
export function useEarlyTyping<Box extends HTMLInputElement | HTMLTextAreaElement = HTMLInputElement>(
  onTyped: (text: string) => void,
): RefObject<Box | null> {
  const box = useRef<Box>(null);
  const handOver = useEffectEvent(onTyped);
  useEffect(() => {
    if (box.current && box.current.value !== box.current.defaultValue) handOver(box.current.value);
  }, []);
  return box;
}
