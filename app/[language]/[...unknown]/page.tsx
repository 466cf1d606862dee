import { notFound } from "next/navigation";

/** Without this, Next would answer an unknown address with its own page, in English. */
export default function UnknownPage(): never {
  notFound();
}
