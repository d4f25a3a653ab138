import { LAYOUTS } from "@naipe/batch-runner/files/pairs";
import { seededRandom } from "@naipe/cards";
import { writeSuite } from "@naipe/grader/suites/write";
import { UserError } from "@naipe/language/user_error";
import { exerciseOf } from "@naipe/lessons";
import { type Command, EXIT } from "@naipe/terminal/command";
import { type Output, tell } from "@naipe/terminal/io";
import { chosenProblem, PROBLEM_FLAGS } from "@naipe/terminal/problem_flags";
import { cliFacts } from "../phrases/mod.ts";

const DEFAULT_SIZE = 100;
const WRITE_SIZE = 64 * 1024;

export const command: Command = {
  name: "generate",
  summary: "Write a legal input of any size, or a whole test suite",
  usage: ["PROBLEM --seed S [--size N]", "PROBLEM --seed S --out FOLDER"],
  mostOperands: 1,
  flags: {
    seed: { value: "S", help: "the same seed gives the same tests (default 1)" },
    size: { value: "N", help: `how many runners, duels or games (default ${DEFAULT_SIZE})` },
    oversize: { help: "allow a size past the statement's limit" },
    out: { value: "FOLDER", help: "write a suite of inputs with their answers" },
    layout: {
      value: "JUDGE",
      choices: Object.keys(LAYOUTS),
      help: "how to name the suite's files",
    },
    ...PROBLEM_FLAGS,
  },
  example: "set-i-mig --seed 7 --out tests",

  async run(args, io) {
    const exercise = await exerciseOf((await chosenProblem(args)).choice);
    const { format, generate } = exercise.reference;
    const seed = args.integer("seed", 0, 2 ** 32 - 1) ?? 1;
    const folder = args.text("out");
    if (folder !== undefined) {
      for (const flag of ["size", "oversize"]) args.oneOf("out", flag);
      const layout = LAYOUTS[(args.text("layout") ?? "jutge") as keyof typeof LAYOUTS];
      const suite = exercise.suite(seededRandom(seed));
      writeSuite(suite, folder, layout);
      await tell(io, cliFacts.wrote(suite.tests.length, folder));
      if (exercise.checker) {
        await tell(
          io,
          cliFacts.needsChecker(args.operands[0] + (args.has("wheel") ? " --wheel" : "")),
        );
      }
      return EXIT.fine;
    }
    if (args.has("layout")) throw new UserError(cliFacts.needsFlag("layout", "out FOLDER"));

    const { least, most, counted } = format.size;
    const size = args.integer("size", least, 1e12) ?? DEFAULT_SIZE;
    if (size > most && !args.has("oversize")) {
      throw new UserError(cliFacts.oversize(counted(most), size));
    }
    writeLines(
      io.stdout,
      format.write(generate(seededRandom(seed), size), size),
    );
    return EXIT.fine;
  },
};

function writeLines(output: Output, lines: Iterable<string>): void {
  let text = "";
  for (const line of lines) {
    text += `${line}\n`;
    if (text.length < WRITE_SIZE) continue;
    if (!output.write(text)) return;
    text = "";
  }
  output.write(text);
}
