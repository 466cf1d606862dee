import { createContext } from "react";

/** True within a board that a pause has hidden. Its keys do nothing, and its dialogs wait. */
export const Paused = createContext(false);
