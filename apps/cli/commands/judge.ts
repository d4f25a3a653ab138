import { findPairs } from "@naipe/batch-runner/files/pairs";
import { judgeAll } from "@naipe/grader/programs/judge_all";
import { EXTENSIONS } from "@naipe/grader/programs/languages";
import {
  classTable,
  csvReport,
  type Graded,
  jsonReport,
  programReport,
} from "@naipe/grader/reports/judge_report";
import { readSuite } from "@naipe/grader/suites/read";
import { saveCase } from "@naipe/grader/suites/write";
import { builtInSuite } from "@naipe/judge/suite";
import { quote } from "@naipe/language/text";
import { UserError } from "@naipe/language/user_error";
import type { Arguments } from "@naipe/terminal/arguments";
import { printInColour } from "@naipe/terminal/colour";
import { type Command, EXIT, usage } from "@naipe/terminal/command";
import { print, printJson } from "@naipe/terminal/io";
import { chosenProblem, PROBLEM_FLAGS } from "@naipe/terminal/problem_flags";
import { Progress } from "@naipe/terminal/progress";
import { untilSignal } from "@naipe/terminal/signals";

const DEFAULT_SECONDS = 2;
export const command: Command = {
  name: "judge",
  summary: "Test other people's programs, and say why one is wrong",
  usage: [`PROBLEM SOURCE…        (${EXTENSIONS.join(" ")})`, "PROBLEM -- COMMAND…"],
  takesCommand: true,
  flags: {
    tests: { value: "FOLDER", help: "use these tests in place of the built-in suite" },
    "trust-tests": { help: "use them even if they are illegal, or their answers are not naipe's" },
    "time-limit": { value: "SECONDS", help: `for each run (default ${DEFAULT_SECONDS})` },
    save: { value: "FOLDER", help: "save each smallest failing input there, with its answers" },
    json: { help: "print a line of JSON for each program" },
    csv: { help: "print a row of CSV for each program" },
    ...PROBLEM_FLAGS,
  },
  example: "poker-race race.py",

  async run(args, io) {
    const problem = await chosenProblem(args);
    const format = args.oneOf("json", "csv");
    const entries = entriesOf(args);
    const milliseconds = timeLimit(args);
    const roles = await problem.roles();
    const folder = args.text("tests");
    if (folder === undefined && args.has("trust-tests")) {
      throw new UserError("--trust-tests needs --tests FOLDER");
    }
    const suite = folder === undefined
      ? builtInSuite(problem, roles)
      : await readSuite(problem, roles, {
        folder,
        pairs: findPairs(folder),
        trusted: args.has("trust-tests"),
      });

    const progress = new Progress(io.stderr);
    const onJudged = (count: number): void =>
      progress.update(`Judged ${count} of ${entries.length}`);
    const judgements = await untilSignal((signal) =>
      judgeAll({ problem, roles, suite, milliseconds }, entries, { signal, onJudged })
    ).finally(() => progress.clear());
    if (typeof judgements === "number") return judgements;

    const graded = judgements.map((judgement, i): Graded => ({
      program: [entries[i]].flat().join(" "),
      ...judgement,
    }));
    if (format === "json") graded.forEach((each) => printJson(io.stdout, jsonReport(each)));
    else if (format === "csv") io.stdout.write(csvReport(graded));
    else if (graded.length === 1) printInColour(io.stdout, programReport(graded[0]));
    else printInColour(io.stdout, classTable(graded));

    for (const { program, failure } of graded) {
      if (failure && args.has("save")) {
        print(io.stderr, `Saved ${saveCase(args.text("save")!, program, failure)} for ${program}`);
      }
    }
    return graded.every(({ verdict }) => verdict === "AC") ? EXIT.fine : EXIT.wrong;
  },
};

function entriesOf({ operands, rest }: Arguments): (string | string[])[] {
  const sources = operands.slice(1);
  if (sources.length > 0 !== rest.length > 0) return rest.length > 0 ? [rest] : sources;
  throw new UserError(`give either source files or a command\n${usage(command)}`);
}

function timeLimit(args: Arguments): number {
  const text = args.text("time-limit") ?? `${DEFAULT_SECONDS}`;
  const seconds = Number(text);
  if (seconds >= 0.01 && seconds <= 3600) return Math.round(1000 * seconds);
  throw new UserError(`--time-limit takes seconds from 0.01 to 3600, not ${quote(text)}`);
}
