import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { localPath } from "@/lib/platform/language/local-path";
import { wordsOf } from "@/lib/platform/language/words";
import { type QueryProps, queryOf } from "@/lib/platform/query";
import { makeCardWords } from "@/lib/play/adsumudi/card-picture";
import { LookUpPage } from "@/lib/play/adsumudi/look-up/page/look-up-page";
import { readRequest } from "@/lib/play/adsumudi/look-up/request";

const WORDS = wordsOf("lookUp");

export async function generateMetadata({ searchParams }: QueryProps): Promise<Metadata> {
  const request = readRequest(await queryOf(searchParams));
  if (request.show === "form") return { title: WORDS.title };
  return { title: makeCardWords(request.card) };
}

export default async function SolvePage({ searchParams }: QueryProps): Promise<ReactNode> {
  const query = await queryOf(searchParams);
  const { moveTo } = readRequest(query);
  if (moveTo) redirect(localPath(moveTo));
  return <LookUpPage query={query} />;
}
