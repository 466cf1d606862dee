import type { Person } from "./person";

/** What a device is given when someone signs in on it, and keeps so that they can play there offline. */
export interface Profile extends Person {
  /** Uploads their records, and can do nothing else. */
  readonly token: string;
}
