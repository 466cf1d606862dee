/** What a device and the server say to each other about pupils' sign-ins. It can be imported in a browser. */

import type { Curriculum } from "@/lib/learning/curriculum";
import type { Person, Profile } from "@/lib/people/accounts/person";

/** How a device finds a class. The pass shows that it has found the class by this code before. */
export interface ClassKey {
  readonly code: string;
  readonly pass?: string;
}

export interface Named {
  readonly id: string;
  readonly name: string;
}

/** The given names that a class code shows, for a pupil to tap. */
export interface NameList {
  readonly key: ClassKey;
  readonly pupils: readonly Named[];
}

/** What a device keeps of a pupil who has signed in. */
export interface SignedInPupil {
  readonly profile: Profile;
  readonly pictures: readonly number[];
}

/** Whether a device's profile is still valid. Someone `gone` was erased, merged away or had their devices revoked. */
export type ProfileStatus =
  | { readonly is: "current"; readonly person: Person; readonly curriculum?: Curriculum }
  | { readonly is: "ended" }
  | { readonly is: "gone" };

export const MOST_PROFILES_ASKED = 200;
