import { join, resolve } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { reasonOf } from "@/lib/platform/cannot-start";

export const siteCommand: Command = new Command("site")
  .description("write all that is played on a device as static files, for the root of any web host")
  .argument("<folder>", "an empty folder, or one that holds an earlier site")
  .option("--source <url>", "where the site tells a school to get the rest of Reckon", parseUrl)
  .action(async (folder: string, { source }: { readonly source?: string }, command: Command): Promise<void> => {
    if (folder.trim() === "") command.error("error: the folder's name cannot be empty.");
    const { writeSite } = await import("@/lib/operate/site/write-site");
    try {
      // This file is bundled into dist/cli.
      const files = writeSite({ build: join(import.meta.dirname, ".."), folder: resolve(folder), source });
      console.log(`Wrote ${files} files to ${resolve(folder)}. Put them at the root of a web host that has HTTPS.`);
    } catch (error) {
      command.error(reasonOf(error));
    }
  });

function parseUrl(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).href;
  throw new InvalidArgumentError("It must be an address that begins with https:// or http://.");
}
