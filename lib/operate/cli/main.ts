import { Command } from "commander";
import { version } from "@/package.json";
import { solveCommand } from "./adsumudi/solve";
import { backupCommand, restoreCommand } from "./backup";
import { resetPasswordCommand } from "./reset-password";
import { rosterCommand } from "./roster";
import { selfplayCommand } from "./selfplay";
import { serveCommand } from "./serve";
import { siteCommand } from "./site";

/** Every command's file loads on every run, so each leaves what is heavy to an import() in its action. */
const COMMANDS: readonly Command[] = [
  serveCommand,
  solveCommand,
  rosterCommand,
  selfplayCommand,
  siteCommand,
  backupCommand,
  restoreCommand,
  resetPasswordCommand,
];

const program = new Command("reckon").description("Three classroom maths games in one web app").version(version);
for (const command of COMMANDS) program.addCommand(command, { isDefault: command.name() === "serve" });

// A reader that has seen enough, such as `head`, closes the pipe. That is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit(0);
});

await program.parseAsync();
