/** A section of a catalogue, for a script that is loaded after its page. */
import { sectionOf } from "#reader";
import { ENGLISH, getLanguage, LANGUAGES } from "@/lib/platform/language/languages";

interface Address {
  readonly language: string;
  readonly file: string;
}

export const dynamic = "force-static";
export const dynamicParams = false;

export function generateStaticParams(): Address[] {
  const names: string[] = JSON.parse(process.env.RECKON_LATER_WORDS ?? "[]");
  const catalogues = new Set(LANGUAGES.map(({ catalogue }) => catalogue));
  return [...catalogues].flatMap((language) => names.map((name) => ({ language, file: `${name}.json` })));
}

export async function GET(_: Request, { params }: { readonly params: Promise<Address> }): Promise<Response> {
  const { language, file } = await params;
  return Response.json(sectionOf(getLanguage(language) ?? ENGLISH, file.replace(/\.json$/, "")));
}
