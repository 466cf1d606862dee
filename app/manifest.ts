import type { MetadataRoute } from "next";
import { wordsOf } from "@/lib/platform/language/words";
import { BRAND } from "@/lib/ui/brand";

const WORDS = wordsOf("app");

export default function manifest(): MetadataRoute.Manifest {
  return {
    id: "/",
    name: BRAND.name,
    short_name: BRAND.name,
    description: WORDS.description,
    lang: "en-GB",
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
      { name: "Play Adsumudi", url: "/adsumudi/solo" },
      { name: "Hints for any card", url: "/solve" },
    ],
  };
}
