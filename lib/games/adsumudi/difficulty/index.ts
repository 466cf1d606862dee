export { type DeckName, type Difficulty, difficulty } from "./model";
export { stars } from "./stars";
