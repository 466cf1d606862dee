/** Copies the static part of a build into a folder that any web host can serve. Nothing is built again. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { z } from "zod";
import { CannotStart } from "@/lib/platform/cannot-start";
import { LANGUAGES, pathIn } from "@/lib/platform/language/languages";
import { asText } from "@/lib/platform/notice-page";
import { SITE_WORKER } from "@/lib/platform/site";
import { pagesOfSite, TWINS } from "@/lib/play/device/service-worker/stored-pages";
import { STORED_PAGES } from "@/lib/play/list";

interface SiteOptions {
  /** The folder of the built app. */
  readonly build: string;
  readonly folder: string;
  readonly source: string | undefined;
}

/** Lists what was written, so that the next version can remove that and nothing else. */
const LIST = "/reckon-site.json";
const listSchema = z.object({ format: z.literal(1), files: z.array(z.string().regex(/^(\/(?!\.\.(\/|$))[^/\\]+)+$/)) });

/** Gives the number of files. */
export function writeSite({ build, folder, source }: SiteOptions): number {
  const earlier = earlierFilesIn(folder);
  const files = filesOfSite(build, source ?? "");
  function write(path: string, content: string | Buffer): void {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  const writeList = (paths: Iterable<string>): void => write(LIST, JSON.stringify({ format: 1, files: [...paths] }));

  // Listed first, so that a run that is cut short can be run again.
  writeList(new Set([...earlier, ...files.keys()]));
  for (const [path, content] of files) write(path, content);
  for (const path of earlier) if (!files.has(path)) rmSync(join(folder, path), { force: true });
  writeList(files.keys());
  return files.size + 1;
}

function earlierFilesIn(folder: string): readonly string[] {
  if (!existsSync(folder)) return [];
  if (!statSync(folder).isDirectory()) throw new CannotStart(`${folder} is a file, and not a folder.`);
  if (existsSync(join(folder, LIST))) {
    try {
      return listSchema.parse(JSON.parse(readFileSync(join(folder, LIST), "utf8"))).files;
    } catch {
      throw new CannotStart(`${join(folder, LIST)} cannot be read. Write the site to an empty folder.`);
    }
  }
  // A host's own settings, such as .git or .htaccess, may be there first.
  const other = readdirSync(folder).find((name) => !name.startsWith("."));
  if (other) throw new CannotStart(`${folder} holds ${other}, and no earlier site. Choose an empty folder.`);
  return [];
}

/** By address, in the order of writing: a page after its scripts, and last the worker, which tells devices of them. */
function filesOfSite(build: string, source: string): Map<string, string | Buffer> {
  const drawn = join(build, ".next", "server", "app");
  const files = new Map<string, string | Buffer>([
    // Without this, GitHub Pages leaves out _next.
    ["/.nojekyll", ""],
    ...filesUnder(join(build, "public"), ""),
    // The build also copies each worker's source there, which nothing loads, and only our server uses Brotli copies.
    ...filesUnder(join(build, ".next", "static"), "/_next/static").filter(([path]) => !/\.(ts|br)$/.test(path)),
    ...filesUnder(join(drawn, "words"), "/words", ".body"),
  ]);
  for (const language of LANGUAGES) {
    const add = (path: string, content: string | Buffer): void => void files.set(pathIn(language, path), content);
    function page(address: string): string {
      const html = readFileSync(join(drawn, `${language.id}${address}.html`), "utf8");
      return html.replace("<html ", () => `<html data-site="${asText(source)}" `);
    }
    for (const address of pagesOfSite(STORED_PAGES)) {
      if (address === "/") add("/index.html", page("/site"));
      else add(`${address}/index.html`, page(address));
    }
    for (const [address, twin] of TWINS) add(`${address}/index.html`, page(twin.page));
    add("/404.html", page("/site/missing"));
    add("/manifest.webmanifest", readFileSync(join(drawn, language.id, "manifest.webmanifest.body")));
  }
  return files.set(SITE_WORKER, readFileSync(join(drawn, "serwist", "sw.js.body")));
}

/** The files with that ending, which their addresses lose. */
function filesUnder(folder: string, address: string, ending = ""): [string, Buffer][] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(ending) && statSync(join(folder, path)).isFile())
    .map((path) => [
      `${address}/${path.slice(0, path.length - ending.length).replaceAll(sep, "/")}`,
      readFileSync(join(folder, path)),
    ]);
}
