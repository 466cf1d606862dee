import { headers } from "next/headers";
import { readSettings } from "./settings";

/** The asker's network address, for counting tries. `serve` has put it in place of whatever the header held. */
export async function clientAddress(): Promise<string> {
  return (await headers()).get("x-forwarded-for") ?? "";
}

/**
 * Where the asker's browser found this server, as `serve` has worked it out. The asker can forge it, so use it only in
 * what goes back to them.
 */
export async function urlInUse(): Promise<URL> {
  const sent = await headers();
  return new URL(`${sent.get("x-forwarded-proto") ?? "http"}://${sent.get("x-forwarded-host") ?? "localhost"}`);
}

/** The address for links, QR codes and printouts: RECKON_URL, or else the one in use. */
export async function publicUrl(): Promise<URL> {
  return readSettings().url ?? urlInUse();
}
