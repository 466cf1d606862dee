"use client";

/**
 * Moving between the teacher's pages without loading a new document. Nothing is prefetched, since a page is a report
 * that is dear to make and soon stale. There is no `loading.tsx`, which would send a 200 before the page had checked
 * its viewer: the old page stays, under a bar, until the new one comes.
 */
import Form from "next/form";
import NextLink, { useLinkStatus } from "next/link";
import { usePathname, useRouter, useSearchParams } from "next/navigation";
import { type ComponentProps, type ReactNode, startTransition, useEffect, useState } from "react";
import { createPortal, useFormStatus } from "react-dom";
import { splitPath } from "@/lib/platform/language/languages";
import { wordsOf } from "@/lib/platform/language/words";
import { LinkElement, type LinkProps } from "./link";
import { EndOfTopBar } from "./top-bar-end";

const WORDS = wordsOf("ui");

const TEACHERS_PAGE = /^(\/teach\b|[?#])/;

interface TeacherNavigationProps {
  readonly endOfTopBar: ReactNode;
  readonly children: ReactNode;
}

export function TeacherNavigation({ endOfTopBar, children }: TeacherNavigationProps): ReactNode {
  const { stale, readings } = useRereadOnReturn();
  return (
    <LinkElement value={TeacherLink}>
      <div key={readings} className={stale ? "invisible" : undefined}>
        <EndOfTopBar value={endOfTopBar}>{children}</EndOfTopBar>
      </div>
      {stale && <LoadingBar />}
    </LinkElement>
  );
}

/**
 * Back and Forward show the router's copy of a page, though the class may have changed or the sign-in ended. So it is
 * read again, and is `stale` until it has been. `readings` is a key, so that fields start from the new data too.
 */
function useRereadOnReturn(): { readonly stale: boolean; readonly readings: number } {
  const router = useRouter();
  const [stale, setStale] = useState(false);
  const [readings, setReadings] = useState(0);
  useEffect(() => {
    function reread(): void {
      setStale(true);
      // After the router has heard the same event, or it would drop the refresh.
      setTimeout(() =>
        startTransition(() => {
          router.refresh();
          setStale(false);
          setReadings((count) => count + 1);
        }),
      );
    }
    addEventListener("popstate", reread);
    return () => removeEventListener("popstate", reread);
  }, [router]);
  return { stale, readings };
}

function TeacherLink({ href = "", children, ...link }: LinkProps): ReactNode {
  // A link to the page in view, such as "Add more pupils", starts it afresh. The router would keep its state.
  const startsAfresh = href === usePathname();
  if (startsAfresh || link.download || !TEACHERS_PAGE.test(splitPath(href).path)) {
    return (
      <a href={href} {...link}>
        {children}
      </a>
    );
  }
  return (
    <NextLink href={href} prefetch={false} {...link}>
      {children}
      <WhileFollowing />
    </NextLink>
  );
}

interface QueryFormProps extends Omit<ComponentProps<typeof Form>, "action"> {
  /** The names in the present query that stay as they are. */
  readonly keeps?: readonly string[];
}

/** Asks for the same page again, with its fields as the query. It needs no JavaScript. */
export function QueryForm({ keeps = [], children, ...form }: QueryFormProps): ReactNode {
  const query = useSearchParams();
  // The key sets the fields again when the query changes.
  return (
    <Form key={query.toString()} action={usePathname()} prefetch={false} {...form}>
      {keeps.map(
        (name) => query.has(name) && <input key={name} type="hidden" name={name} value={query.get(name) ?? ""} />,
      )}
      {children}
      <WhileSending />
    </Form>
  );
}

function WhileFollowing(): ReactNode {
  return useLinkStatus().pending && <LoadingBar />;
}

function WhileSending(): ReactNode {
  return useFormStatus().pending && <LoadingBar />;
}

/** In the body, since a button has a transform, and would hold a fixed child inside itself. */
function LoadingBar(): ReactNode {
  return createPortal(
    <div
      role="progressbar"
      aria-label={WORDS.loading}
      className="fixed inset-x-0 top-0 z-50 h-1.5 bg-accent motion-safe:animate-pulse forced-colors:bg-[Highlight] print:hidden"
    />,
    document.body,
  );
}
