/** A section of a catalogue, for a script that is loaded after its page. */
import { sectionOf } from "#reader";
import { ENGLISH, getLanguage, LANGUAGES } from "@/lib/platform/language/languages";
import { EVERY_SECTION, type Section } from "@/lib/platform/language/section";

interface Address {
  readonly language: string;
  readonly file: string;
}

const NAMES: readonly string[] = JSON.parse(process.env.RECKON_LATER_WORDS ?? "[]");

export const dynamic = "force-static";
export const dynamicParams = false;

export function generateStaticParams(): Address[] {
  const catalogues = new Set(LANGUAGES.map(({ catalogue }) => catalogue));
  return [...catalogues].flatMap((language) =>
    [...NAMES, EVERY_SECTION].map((name) => ({ language, file: `${name}.json` })),
  );
}

export async function GET(_: Request, { params }: { readonly params: Promise<Address> }): Promise<Response> {
  const { language, file } = await params;
  const section = (name: string): Section => sectionOf(getLanguage(language) ?? ENGLISH, name);
  const asked = file.replace(/\.json$/, "");
  return Response.json(
    asked === EVERY_SECTION ? Object.fromEntries(NAMES.map((name) => [name, section(name)])) : section(asked),
  );
}
