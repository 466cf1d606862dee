import type { MetadataRoute } from "next";
import { currentLanguage, inLanguage } from "#reader";
import { directionOf, ENGLISH, getLanguage, LANGUAGES, tagOf } from "@/lib/platform/language/languages";
import { wordsOf } from "@/lib/platform/language/words";
import { BRAND } from "@/lib/ui/brand";

const APP_WORDS = wordsOf("app");
const WORDS = wordsOf("manifest");

export const dynamic = "force-static";
export const dynamicParams = false;

export function generateStaticParams(): { language: string }[] {
  return LANGUAGES.map(({ id }) => ({ language: id }));
}

export async function GET(
  _: Request,
  { params }: { readonly params: Promise<{ language: string }> },
): Promise<Response> {
  const language = getLanguage((await params).language) ?? ENGLISH;
  return Response.json(inLanguage(language, manifest), { headers: { "Content-Type": "application/manifest+json" } });
}

/** It is one app in every language. It opens at an English address, which leads on to the player's own. */
function manifest(): MetadataRoute.Manifest {
  return {
    id: "/",
    name: BRAND.name,
    short_name: BRAND.name,
    description: APP_WORDS.description,
    lang: tagOf(currentLanguage()),
    dir: directionOf(currentLanguage()),
    categories: ["education", "games"],
    start_url: "/",
    scope: "/",
    display: "standalone",
    background_color: BRAND.paper,
    theme_color: BRAND.paper,
    icons: [
      { src: "/icons/any-192.png", sizes: "192x192", type: "image/png", purpose: "any" },
      { src: "/icons/any-512.png", sizes: "512x512", type: "image/png", purpose: "any" },
      { src: "/icons/maskable-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
    shortcuts: [
      { name: WORDS.play, url: "/adsumudi/solo" },
      { name: WORDS.hints, url: "/solve" },
    ],
  };
}
