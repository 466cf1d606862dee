"use client";

import { type ComponentProps, createContext, type ElementType, type ReactNode, use } from "react";
import { localPath } from "@/lib/platform/language/local-path";

export type LinkProps = ComponentProps<"a">;

/**
 * What draws a link. The teacher's pages put `next/link` here. Elsewhere it is a plain anchor: the service worker can
 * answer that offline, where `next/link` would ask the server first, and add its script to every game.
 */
export const LinkElement = createContext<ElementType<LinkProps>>("a");

/** Leads to the page in the reader's language. */
export function Link({ href, ...link }: LinkProps): ReactNode {
  const Element = use(LinkElement);
  return <Element href={href && localPath(href)} {...link} />;
}
