/** Whose names a class uses for skills, and for parts. It can be imported in a browser. */
export const CURRICULA = ["common-core", "england"] as const;
export type Curriculum = (typeof CURRICULA)[number];

/** England, and the places whose schools are nearer to its words than to America's. */
const SAYS_QUARTERS =
  /^(Europe\/(London|Belfast|Dublin|Jersey|Guernsey|Isle_of_Man|Gibraltar)|GB|Australia\/.+|Pacific\/Auckland)$/;

/** Until a teacher has chosen, it is guessed from the time zone. */
export function curriculumOf(taught: {
  readonly curriculum: Curriculum | null;
  readonly timeZone: string;
}): Curriculum {
  return taught.curriculum ?? (SAYS_QUARTERS.test(taught.timeZone) ? "england" : "common-core");
}
