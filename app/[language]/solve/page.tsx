import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { localPath } from "@/lib/platform/language/local-path";
import { type QueryProps, queryOf } from "@/lib/platform/query";
import { LOOK_UP_TITLE, LookUpPage } from "@/lib/play/adsumudi/look-up/page/look-up-page";
import { readRequest } from "@/lib/play/adsumudi/look-up/request";

export async function generateMetadata({ searchParams }: QueryProps): Promise<Metadata> {
  const request = readRequest(await queryOf(searchParams));
  if (request.show === "form") return { title: LOOK_UP_TITLE };
  return { title: `Make ${request.card.target} from ${request.card.numbers.join(", ")}` };
}

export default async function SolvePage({ searchParams }: QueryProps): Promise<ReactNode> {
  const query = await queryOf(searchParams);
  const { moveTo } = readRequest(query);
  if (moveTo) redirect(localPath(moveTo));
  return <LookUpPage query={query} />;
}
