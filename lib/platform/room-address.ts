import { splitPath } from "./language/languages";

/** Whether a path is a room's page or its big screen, in any language. */
export function isRoomAddress(address: string): boolean {
  return splitPath(address).path.startsWith("/room/");
}
