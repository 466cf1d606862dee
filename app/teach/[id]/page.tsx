import { redirect } from "next/navigation";
import { requireClass } from "@/lib/classes/access";
import { read } from "@/lib/server/read";

interface Props {
  readonly params: Promise<{ id: string }>;
}

export default async function ClassPage({ params }: Props): Promise<never> {
  const { id } = await params;
  const taught = await read((db, viewer) => requireClass(db, viewer, id));
  redirect(`/teach/${taught.id}/pupils`);
}
