import type { ReactNode } from "react";
import { ClaimOffer } from "@/lib/play/device/outbox/claim-offer";
import { FamilyClaimOffer } from "@/lib/play/family/claim-offer";
import { HomeScreen } from "@/lib/play/home/home-screen";
import { LastRoomNotice } from "@/lib/play/rooms/screens/last-room-notice";
import { ClassGameNotice } from "@/lib/teaching/class-games/screens/class-game-notice";

export default function HomePage(): ReactNode {
  return (
    <HomeScreen hasServer>
      <ClassGameNotice />
      <LastRoomNotice />
      <ClaimOffer />
      <FamilyClaimOffer />
    </HomeScreen>
  );
}
