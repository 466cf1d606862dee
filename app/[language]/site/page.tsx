import type { ReactNode } from "react";
import { HomeScreen } from "@/lib/play/home/home-screen";

/** `reckon site` puts this page at the root. */
export default function SiteHomePage(): ReactNode {
  return <HomeScreen hasServer={false} />;
}
