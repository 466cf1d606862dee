import type { Curriculum } from "@/lib/classes/curriculum";
import { useKnown } from "@/lib/pupils/use-known";

/** That of the player's class, as the device last heard it: so it holds offline, and in a room. */
export function useCurriculum(): Curriculum | undefined {
  return useKnown()?.player?.curriculum;
}
