import { type Family, familyOf, TABLE_MODES } from "@/lib/games/list";
import { gameOf, modeWords } from "@/lib/play/list";

export interface HostedMode {
  readonly id: string;
  readonly family: Family;
  readonly name: string;
  /** The game's name, where the mode has one of its own. */
  readonly gameName: string | null;
}

/** The modes that a room can be made for. The server lists them, so that the page for joining loads no board. */
export function hostedModes(): HostedMode[] {
  return [...new Set(TABLE_MODES.map(({ game }) => game.id))].map((id) => {
    const family = familyOf(id);
    const { name, short = name } = modeWords(id);
    const gameName = gameOf(family).name;
    return { id, family, name: short, gameName: gameName === name ? null : gameName };
  });
}
