import { Unzip, UnzipInflate } from "fflate";
import { MOST_UNPACKED_BYTES, tooBig } from "./limits";

/** Deflate grows data about a thousandfold at most, so one sip overshoots the limit by 4 MB at worst. */
const SIP = 4096;
const MOST_PARTS = 2000;

/** The text of a zip's XML parts, and "" for the rest. It counts what comes out, as the stated sizes may be lies. */
export function unpack(zip: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let unpacked = 0;
  let count = 0;
  const unzip = new Unzip((file) => {
    const decoder = new TextDecoder();
    let text = "";
    count += 1;
    file.ondata = (error, bytes, final) => {
      if (error) throw error;
      unpacked += bytes.length;
      if (unpacked > MOST_UNPACKED_BYTES || count > MOST_PARTS) throw tooBig("unpacked");
      if (/\.(xml|rels)$/i.test(file.name)) text += decoder.decode(bytes, { stream: !final });
      if (final) parts.set(file.name.replaceAll("\\", "/").toLowerCase(), text);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += SIP) unzip.push(zip.subarray(at, at + SIP), at + SIP >= zip.length);
  return parts;
}
