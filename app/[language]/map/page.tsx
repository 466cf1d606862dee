import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Landscape } from "@/lib/play/map/drawing/landscape";
import { MapKit } from "@/lib/play/map/drawing/things";
import { MapScreen } from "@/lib/play/map/map-screen";

const WORDS = wordsOf("mapNames");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

export default function MapPage(): ReactNode {
  return (
    <MapScreen>
      <MapKit />
      <Landscape shape="tall" className="wide-map:hidden" />
      <Landscape shape="wide" className="wide-map:block hidden" />
    </MapScreen>
  );
}
