import { Refused } from "@/lib/platform/refused";
import { MOST_STREAMS } from "./limits";

interface Holder {
  readonly memberId: number;
  /** Their network address. */
  readonly address: string;
}

/** How many streams an instance has open. Each is renewed every minute, so opening one must not mean visiting the rest. */
export class StreamCount {
  private all = 0;
  private readonly byAddress = new Map<string, number>();
  private readonly byMember = new Map<number, number>();

  requireSpace({ memberId, address }: Holder): void {
    if (
      this.all >= MOST_STREAMS.instance ||
      (this.byAddress.get(address) ?? 0) >= MOST_STREAMS.address ||
      (this.byMember.get(memberId) ?? 0) >= MOST_STREAMS.member
    ) {
      // Not translated: only the JSON API says it.
      throw new Refused("paused", "Too many streams are open. Poll instead.");
    }
  }

  add({ memberId, address }: Holder, change: 1 | -1): void {
    this.all += change;
    addTo(this.byAddress, address, change);
    addTo(this.byMember, memberId, change);
  }
}

function addTo<Key>(counts: Map<Key, number>, key: Key, change: number): void {
  const count = (counts.get(key) ?? 0) + change;
  if (count === 0) counts.delete(key);
  else counts.set(key, count);
}
