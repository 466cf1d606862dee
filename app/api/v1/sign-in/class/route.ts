import { openRegister } from "@/lib/pupils/register";
import { answer, classKeySchema } from "@/lib/pupils/requests";
import { clientAddress } from "@/lib/server/address";

export function POST(request: Request): Promise<Response> {
  return answer(request, classKeySchema, async (db, key) => openRegister(db, await clientAddress(), key));
}
