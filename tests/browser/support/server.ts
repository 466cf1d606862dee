import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type RunningServer, startServer } from "../../support/reckon";

/** The production build, on a free port, with a data folder of its own. */
export class Server {
  url = "";
  /** How many times it has been killed. */
  kills = 0;
  readonly #data = mkdtempSync(join(tmpdir(), "reckon-"));
  #running: RunningServer | undefined;

  /** Starts it unless it is running. After a kill, it comes back at the same address with the same data. */
  async start(): Promise<void> {
    const port = this.url ? new URL(this.url).port : "0";
    this.#running ??= await startServer(["--port", port, "--data", this.#data]);
    this.url = this.#running.url;
  }

  /** Ends the process with SIGKILL. */
  async kill(): Promise<void> {
    this.kills += 1;
    await this.#running?.stop("SIGKILL");
    this.#running = undefined;
  }

  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  async discard(): Promise<void> {
    await this.kill();
    rmSync(this.#data, { recursive: true, force: true });
  }
}
