import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Landscape } from "@/lib/play/map/drawing/landscape";
import { MapKit } from "@/lib/play/map/drawing/things";
import { MapScreen } from "@/lib/play/map/map-screen";
import { MAP_WORDS } from "@/lib/play/map/words";

export function generateMetadata(): Metadata {
  return { title: MAP_WORDS.title };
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
