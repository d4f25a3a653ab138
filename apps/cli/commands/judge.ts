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
import { say } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import type { Arguments } from "@naipe/terminal/arguments";
import { tellInColour } from "@naipe/terminal/colour";
import { type Command, EXIT, usageError } from "@naipe/terminal/command";
import { printJson, tell } from "@naipe/terminal/io";
import { chosenProblem, PROBLEM_FLAGS } from "@naipe/terminal/problem_flags";
import { Progress } from "@naipe/terminal/progress";
import { untilSignal } from "@naipe/terminal/signals";
import { cliFacts } from "../phrases/mod.ts";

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
      throw new UserError(cliFacts.needsFlag("trust-tests", "tests FOLDER"));
    }
    const suite = folder === undefined
      ? builtInSuite(problem, roles)
      : await readSuite(problem, roles, {
        folder,
        pairs: findPairs(folder),
        trusted: args.has("trust-tests"),
      });

    const progress = new Progress(io.stderr);
    const label = await say(cliFacts.judged(), io.language);
    const onJudged = (count: number): void =>
      progress.update(`${label} ${count}/${entries.length}`);
    const judgements = await untilSignal((signal) =>
      judgeAll({ problem, roles, suite, milliseconds }, entries, { signal, onJudged })
    ).finally(() => progress.clear());
    if (typeof judgements === "number") return judgements;

    const graded = await Promise.all(judgements.map(async (judgement, i): Promise<Graded> => ({
      program: [entries[i]].flat().join(" "),
      ...judgement,
      detail: judgement.detail && await say(judgement.detail, io.language),
    })));
    if (format === "json") graded.forEach((each) => printJson(io.stdout, jsonReport(each)));
    else if (format === "csv") io.stdout.write(csvReport(graded));
    else if (graded.length === 1) await tellInColour(io, programReport(graded[0]));
    else await tellInColour(io, classTable(graded));

    for (const { program, failure } of graded) {
      if (failure && args.has("save")) {
        await tell(
          io,
          cliFacts.saved(saveCase(args.text("save")!, program, failure), program),
          io.stderr,
        );
      }
    }
    return graded.every(({ verdict }) => verdict === "AC") ? EXIT.fine : EXIT.wrong;
  },
};

function entriesOf({ operands, rest }: Arguments): (string | string[])[] {
  const sources = operands.slice(1);
  if (sources.length > 0 !== rest.length > 0) return rest.length > 0 ? [rest] : sources;
  throw usageError(cliFacts.sourcesOrCommand(), command);
}

function timeLimit(args: Arguments): number {
  const text = args.text("time-limit") ?? `${DEFAULT_SECONDS}`;
  const seconds = Number(text);
  if (seconds >= 0.01 && seconds <= 3600) return Math.round(1000 * seconds);
  throw new UserError(cliFacts.badTimeLimit(text));
}
