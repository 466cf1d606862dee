/** A script for each page of a player who knows the games: it presses "I know how" as soon as that is there. */
export function skipLessons(): void {
  new MutationObserver(() => document.querySelector<HTMLElement>("[data-skip-lesson]")?.click()).observe(document, {
    childList: true,
    subtree: true,
  });
}
