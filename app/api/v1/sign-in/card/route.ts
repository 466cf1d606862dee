import { signInAs } from "@/lib/accounts/auth";
import { proveByCard } from "@/lib/pupils/prove";
import { answer, cardSchema } from "@/lib/pupils/requests";

export function POST(request: Request): Promise<Response> {
  return answer(request, cardSchema, async (db, { secret }) => {
    const arrival = await proveByCard(db, secret);
    await signInAs(arrival.profile.id);
    return arrival;
  });
}
