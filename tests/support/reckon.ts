import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { join } from "node:path";

const COMMAND = join(import.meta.dirname, "..", "..", "bin", "reckon.js");

export interface Ending {
  status: number | null;
  stdout: string;
  stderr: string;
}

export interface RunningServer {
  url: string;
  pid: number;
  /** Sends a signal, and waits for the process to end. */
  stop(signal?: NodeJS.Signals): Promise<Ending>;
}

type Env = Record<string, string>;

/** For a copy that is not this checkout's: its bin/reckon.js, and the folder to run it in. */
export interface Copy {
  command?: string;
  cwd?: string;
}

/** Optimising PGlite's WebAssembly doubles the cost of a start, which a test's server does not live to earn back. */
const SHORT_LIVED = process.env.VITEST || process.env.TEST_WORKER_INDEX ? ["--liftoff-only"] : [];

export function launch(
  args: string[],
  env: Env,
  { command = COMMAND, cwd }: Copy = {},
): { child: ChildProcessWithoutNullStreams; ending: Promise<Ending> } {
  // The settings of whoever runs the tests must never lead them to real data. Playwright sets FORCE_COLOR, and if they
  // have set NO_COLOR, Node would warn of the clash on standard error.
  const inherited = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(DATABASE_(DIRECT_)?URL$|PORT$|RECKON_|FORCE_COLOR$)/.test(name)),
  );
  const child = spawn(process.execPath, [...SHORT_LIVED, command, ...args], { cwd, env: { ...inherited, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  const kill = () => child.kill("SIGKILL");
  process.on("exit", kill);
  const ending = new Promise<Ending>((resolve) => {
    child.on("close", (status) => {
      process.off("exit", kill);
      resolve({ status, ...output });
    });
  });
  return { child, ending };
}

/** Runs the built command to its end. */
export function reckon(
  args: string[],
  { env = {}, input = "", ...copy }: Copy & { env?: Env; input?: string } = {},
): Promise<Ending> {
  const { child, ending } = launch(args, env, copy);
  child.stdin.end(input);
  return ending;
}

/** Starts the built server, and waits for it to print its address. */
export function startServer(args: string[], env: Env = {}, copy: Copy = {}): Promise<RunningServer> {
  const { child, ending } = launch(args, { PORT: "0", ...env }, copy);
  const stop = (signal: NodeJS.Signals = "SIGTERM") => {
    child.kill(signal);
    return ending;
  };
  return new Promise((resolve, reject) => {
    child.stdout.on("data", (text) => {
      const url = /ready at (\S+)/.exec(text)?.[1];
      if (url) resolve({ url, pid: child.pid, stop });
    });
    ending.then(({ stderr }) => reject(new Error(`The server ended before it was ready: ${stderr}`)));
  });
}

/** The lines of a server's log. It throws if one is not JSON. */
export function logOf({ stderr }: Ending) {
  return stderr
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** Starts the built server, and kills it that many milliseconds later, ready or not. */
export function killWhileStarting(env: Env, milliseconds: number): Promise<Ending> {
  const { child, ending } = launch([], { PORT: "0", ...env });
  setTimeout(() => child.kill("SIGKILL"), milliseconds);
  return ending;
}
