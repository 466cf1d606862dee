import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.js";

/**
 * Mends `npm install --global git+URL`. npm prepares its temporary clone with a second npm, which takes itself to be
 * global too, and so puts a link to the clone where the package should go. The first npm would then unpack through
 * that link, delete the clone, and report success. So the empty folder that it had made is put back.
 * @returns {void}
 */
export function unlinkTemporaryClone() {
  const { _PACOTE_NO_PREPARE_: preparingClone, npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  if (!preparingClone || !prefix || !name) return;
  const place = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink() || realpathSync(place) !== realpathSync(ROOT)) return;
  unlinkSync(place);
  mkdirSync(place);
}
