// Finds what is cut off, covered or too small to tap, on the page as it stands.
import type { Page } from "@playwright/test";
import { expect } from "./test";

export interface Screen {
  width: number;
  height: number;
  /** A mouse brings key caps with it, and takes away on-screen keys. */
  mouse?: boolean;
}

export const SCREENS: Screen[] = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
  { width: 740, height: 340 },
  { width: 844, height: 390 },
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 768, height: 1024 },
  { width: 1024, height: 768 },
  { width: 1366, height: 650, mouse: true },
];

interface Options {
  screens?: Screen[];
  /** Targets that a board has no room to make 44 px, and the size that they must reach instead. */
  smaller?: { selector: string; least: number; where: (screen: Screen) => boolean };
  /** On a screen with a mouse, which may be projected, even a list must show all that it holds. */
  projected?: boolean;
}

/** Resizes through the screens, and reports every fault on each without stopping the test. For a page with a mouse. */
export async function expectToFit(page: Page, state: string, { screens = SCREENS, smaller, projected }: Options = {}) {
  const device = await page.context().newCDPSession(page);
  const before = page.viewportSize();
  const faults: string[] = [];
  await page.evaluate(() => document.fonts.ready);
  for (const screen of screens) {
    const { width, height, mouse = false } = screen;
    await device.send("Emulation.setTouchEmulationEnabled", { enabled: !mouse });
    await page.setViewportSize({ width, height });
    const found = await page.evaluate(findFaults, {
      excused: smaller?.where(screen) && smaller.selector,
      least: smaller?.least,
      projected: projected && mouse,
    });
    faults.push(...found.map((fault) => `${width} × ${height}: ${fault}`));
  }
  await device.send("Emulation.setTouchEmulationEnabled", { enabled: false });
  await page.setViewportSize(before);
  expect.soft(faults, state).toEqual([]);
}

/** Runs in the page, so it can use nothing from outside itself. */
async function findFaults({ excused, least, projected }): Promise<string[]> {
  const FINGER = 44;
  /** The least height, in pixels, of a list that scrolls. */
  const WINDOW = 72;
  const SLACK = 1.5;

  // A board that measures itself is told of its new size in one frame, and draws in the next.
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);

  const faults = new Set<string>();
  const root = document.querySelector("dialog[open], dialog[popover]") ?? document.body;
  const ancestors = (element: Element | null): Element[] =>
    element ? [element, ...ancestors(element.parentElement)] : [];
  const boxOf = (element: Element) => element.getBoundingClientRect();
  const nameOf = (element: Element) => `“${(element.ariaLabel ?? element.textContent).trim().slice(0, 30)}”`;
  // Words for screen readers are clipped away, and a toast is meant to lie over the page.
  const isSetAside = (element: Element) => {
    const { clipPath, position } = getComputedStyle(element);
    return clipPath === "inset(50%)" || (position === "fixed" && element !== root);
  };
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) && !ancestors(element).some(isSetAside);
  const holds = (outer: DOMRect, inner: DOMRect) =>
    Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom) <=
    SLACK;
  const meet = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > SLACK;
  const isList = (element: Element) =>
    element.matches("dialog, dialog > div, section[tabindex], fieldset") &&
    getComputedStyle(element).overflowY === "auto";

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight)
    faults.add(`the page is ${scrollWidth} × ${scrollHeight}`);

  for (const list of [root, ...root.querySelectorAll("*")].filter(isList)) {
    if (list.scrollHeight <= list.clientHeight + SLACK) continue;
    if (projected || list.clientHeight < WINDOW)
      faults.add(`${nameOf(list)} shows ${list.clientHeight} px of ${list.scrollHeight}`);
  }

  const range = document.createRange();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    if (text.data.trim() && !text.parentElement.closest("svg") && isShown(text.parentElement)) texts.push(text);
  }
  const lines = texts.flatMap((text) => {
    range.selectNode(text);
    // A font's box is taller than its letters.
    return [...range.getClientRects()].map(({ x, y, width, height }) => ({
      element: text.parentElement,
      box: new DOMRect(x, y + height * 0.2, width, height * 0.6),
      isTarget: false,
    }));
  });
  const targets = [...root.querySelectorAll("a, button, input, select")]
    .filter((element) => isShown(element) && !element.closest("[inert]"))
    .map((element) => ({ element, box: boxOf(element), isTarget: true }));

  for (const { element, box } of targets) {
    if (Math.round(Math.min(box.width, box.height)) < (excused && element.matches(excused) ? least : FINGER)) {
      faults.add(`${nameOf(element)} is only ${Math.round(box.width)} × ${Math.round(box.height)}`);
    }
  }

  // Everything stays inside each outline or clipping edge around it, up to a list that it can be scrolled into.
  // A long name may end in an ellipsis.
  const inSight = [...lines, ...targets].filter(({ element, box }) => {
    for (const around of ancestors(element)) {
      const { overflow, textOverflow, borderLeftWidth } = getComputedStyle(around);
      if (holds(boxOf(around), box)) continue;
      if (isList(around) || textOverflow === "ellipsis") return false;
      if (overflow !== "visible" || (borderLeftWidth !== "0px" && !element.matches("kbd"))) {
        faults.add(`${nameOf(element)} ${overflow === "visible" ? "spills out" : "is cut off"}`);
        return false;
      }
    }
    return true;
  });

  const sitsOnLink = (chip, link) =>
    link.element.matches("a") && chip.element.closest("a") && holds(link.box, boxOf(chip.element.closest("a")));
  for (const [index, a] of inSight.entries()) {
    for (const b of inSight.slice(index + 1)) {
      if (a.element.contains(b.element) || b.element.contains(a.element) || !meet(a.box, b.box)) continue;
      // Round pieces may share the corners of their boxes, and a chip may sit on a larger link.
      if (a.element.closest('[aria-label="Card"], [role="img"]')?.contains(b.element)) continue;
      if (sitsOnLink(a, b) || sitsOnLink(b, a)) continue;
      faults.add(`${nameOf(a.element)} overlaps ${nameOf(b.element)}`);
    }
  }

  const opened: DOMRect[] = [];
  for (const text of texts) {
    for (const { 0: bracket, index } of text.data.matchAll(/[()]/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + 1);
      const box = range.getBoundingClientRect();
      if (bracket === "(") opened.push(box);
      else if (box.top > opened.pop()?.top + box.height / 2)
        faults.add(`${nameOf(text.parentElement)} wraps inside a bracket`);
    }
  }
  return [...faults];
}
