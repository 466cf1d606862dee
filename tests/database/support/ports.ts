import { once } from "node:events";
import { type AddressInfo, createServer, type Server } from "node:net";

export async function takePort(): Promise<{ port: number; holder: Server }> {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  return { port: (holder.address() as AddressInfo).port, holder };
}

export async function freePort(): Promise<number> {
  const { port, holder } = await takePort();
  await once(holder.close(), "close");
  return port;
}
