// It is built in .peers/NAME, with the project's own Next and Postgres driver.
import { join } from "node:path";

export default { turbopack: { root: join(import.meta.dirname, "..", "..") }, agentRules: false };
