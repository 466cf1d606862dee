import { signInAs } from "@/lib/accounts/auth";
import { proveByPictures } from "@/lib/pupils/prove";
import { answer, picturesSchema } from "@/lib/pupils/requests";

export function POST(request: Request): Promise<Response> {
  return answer(request, picturesSchema, async (db, { pupilId, pictures }) => {
    const arrival = await proveByPictures(db, pupilId, pictures);
    await signInAs(arrival.profile.id);
    return arrival;
  });
}
