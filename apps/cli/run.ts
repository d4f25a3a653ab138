import { indent, table } from "@naipe/language/text";
import { PROBLEM_NAMES } from "@naipe/solvers";
import { EXIT, inChosenLanguage, reportingErrors, runCommand } from "@naipe/terminal/command";
import { type Io, print } from "@naipe/terminal/io";
import { allCommands, loadCommand } from "./commands/mod.ts";

const HELP = ["--help", "-h", "help"];

/** Runs one command line, and returns its exit code. */
export function run([name, ...args]: string[], streams: Io): Promise<number> {
  const io = inChosenLanguage(streams, [name, ...args]);
  return reportingErrors(io, async () => {
    if (name === undefined) {
      print(io.stderr, await overview());
      return EXIT.unusable;
    }
    if (name === "--version") {
      const manifest = await import("../../package.json", { with: { type: "json" } });
      print(io.stdout, `naipe ${manifest.default.version}`);
      return EXIT.fine;
    }
    if (HELP.includes(name)) {
      if (args.length > 0 && !HELP.includes(args[0])) return run([args[0], "--help"], io);
      print(io.stdout, await overview());
      return EXIT.fine;
    }
    return runCommand(await loadCommand(name), args, io);
  });
}

async function overview(): Promise<string> {
  const commands = (await allCommands()).map(({ name, summary }) => [name, summary]);
  return [
    "naipe solves, tests and explains three card problems, and ranks poker hands.",
    "Usage:\n  naipe COMMAND …\n  naipe COMMAND --help\n  naipe --version",
    `Commands:\n${indent(table(commands))}`,
    `Problems: ${PROBLEM_NAMES.join(", ")}`,
    "Example:\n  naipe solve poker-hands duels.txt",
  ].join("\n\n");
}
