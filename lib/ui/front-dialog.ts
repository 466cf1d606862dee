/** The dialog that covers the page, if one does. It may be a popover, which has no `open` (see `useModal`). */
export function frontDialog(): Element | undefined {
  return [...document.querySelectorAll("dialog[open], dialog[popover]")].at(-1);
}
