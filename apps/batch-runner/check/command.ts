import { UserError } from "@naipe/language/user_error";
import type { Problem } from "@naipe/problems/contract/problem";
import type { Source } from "@naipe/problems/reading/source";
import type { Arguments } from "@naipe/terminal/arguments";
import { type Command, EXIT, usage, warn } from "@naipe/terminal/command";
import { isFolder } from "@naipe/terminal/files";
import { type Io, print, printJson } from "@naipe/terminal/io";
import { chosenProblem, PROBLEM_FLAGS } from "@naipe/terminal/problem_flags";
import { Progress } from "@naipe/terminal/progress";
import { findPairs, type Pair } from "../files/pairs.ts";
import { openSource } from "../files/source.ts";
import { compare, emptyComparison } from "./compare.ts";
import {
  type FileReport,
  fileText,
  jsonReport,
  junitReport,
  passed,
  summaryLines,
} from "./report.ts";

export const command: Command = {
  name: "check",
  summary: "Solve, and compare with the expected answers",
  usage: ["PROBLEM INPUT EXPECTED", "PROBLEM FOLDER"],
  mostOperands: 3,
  flags: {
    ...PROBLEM_FLAGS,
    "keep-going": { help: "report every line that cannot be read, and check the rest" },
    json: { help: "print the report as JSON" },
    junit: { help: "print the report as JUnit XML" },
  },
  example: "poker-hands duels.in duels.out --brief",

  async run(args, io) {
    const problem = await chosenProblem(args);
    const format = args.oneOf("json", "junit");
    const [name, ...paths] = args.operands;
    const reports = pairsOf(paths).map((pair) => {
      const report = checkPair(problem, pair, args, io);
      if (!format) print(io.stdout, fileText(report));
      return report;
    });
    if (format === "json") printJson(io.stdout, jsonReport(name, reports));
    else if (format === "junit") print(io.stdout, junitReport(name, reports));
    else for (const line of summaryLines(reports)) print(io.stdout, line);

    if (reports.some((report) => report.error)) return EXIT.unusable;
    return reports.every(passed) ? EXIT.fine : EXIT.wrong;
  },
};

function pairsOf([input, expected]: string[]): Pair[] {
  if (input === "-" && expected === "-") throw new UserError("only one file can be standard input");
  if (expected !== undefined) return [{ input, expected }];
  if (input !== undefined && isFolder(input)) return findPairs(input);
  const lack = input === undefined ? "nothing to check" : `${input} is not a folder`;
  throw new UserError(`${lack}\n${usage(command)}`);
}

function checkPair(problem: Problem, pair: Pair, args: Arguments, io: Io): FileReport {
  const { input: inputPath, expected: expectedPath = null } = pair;
  const report: FileReport = {
    input: inputPath,
    expected: expectedPath,
    error: null,
    ...emptyComparison(),
  };
  if (expectedPath === null) return report;
  const progress = new Progress(io.stderr);

  function note(error: UserError): void {
    progress.clear();
    print(io.stderr, error.message);
    report.error ??= error.message;
  }

  const check = (input: Source, expected: Source): void =>
    compare(problem, { input, expected }, {
      brief: args.has("brief"),
      onFault(error) {
        if (!args.has("keep-going")) throw error;
        note(error);
      },
      onWarning(warning) {
        progress.clear();
        warn(io, warning && `${input.name}: ${warning}`);
      },
      onProgress(bytes) {
        const share = input.size ? `${Math.floor(100 * bytes / input.size)}%, ` : "";
        progress.update(`${share}${Math.floor(bytes / 1e6)} MB of ${input.name}`);
      },
    }, report);

  try {
    using input = openSource(inputPath, io.stdin), expected = openSource(expectedPath, io.stdin);
    check(input, expected);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    note(error);
  }
  return report;
}
