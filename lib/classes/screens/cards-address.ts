/** The cards of some pupils, named by their short places in the register, since ids would overflow an address. */
export function cardsAddress(classId: string, chosen: readonly { readonly position: number }[]): string {
  return `/teach/${classId}/cards?only=${chosen.map(({ position }) => position).join(",")}`;
}
