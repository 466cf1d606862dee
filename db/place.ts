import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** Where a database is: on a Postgres server, or embedded in a folder whose path is absolute. */
export type Place = { readonly url: string; readonly directUrl?: string } | { readonly folder: string };

type Env = Readonly<Record<string, string | undefined>>;

/** The place that the settings name. `data` is the --data flag. An empty setting counts as none. */
export function placeFrom(env: Env, data?: string): Place {
  const { DATABASE_URL: url, DATABASE_DIRECT_URL: directUrl } = env;
  if (url) return { url: withAbsoluteFiles(url), ...(directUrl && { directUrl: withAbsoluteFiles(directUrl) }) };
  const folder = data || env.RECKON_DATA || join(userDataFolder(env), "reckon");
  // Unmarked, a path that Next cannot foresee makes it copy the whole project into the build.
  return { folder: resolve(/* turbopackIgnore: true */ folder) };
}

/** A path within a data folder. Unmarked, it makes Next copy whatever has such a name into the build. */
export function pathIn(folder: string, name: string): string {
  return join(/* turbopackIgnore: true */ folder, name);
}

/** A certificate's path is relative to where the command was given, but is read after the command has moved on. */
function withAbsoluteFiles(url: string): string {
  return url.replace(/(?<=[?&])ssl(rootcert|cert|key)=(?!system(&|$))[^&]+/g, (parameter) => {
    const [[name, path] = ["", ""]] = new URLSearchParams(parameter);
    return `${name}=${encodeURIComponent(resolve(/* turbopackIgnore: true */ path))}`;
  });
}

function userDataFolder(env: Env): string {
  if (process.platform === "win32") return env.LOCALAPPDATA || join(homedir(), "AppData", "Local");
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support");
  return env.XDG_DATA_HOME || join(homedir(), ".local", "share");
}
