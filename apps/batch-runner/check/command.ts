import { joined, say } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import type { Arguments } from "@naipe/terminal/arguments";
import { type Command, EXIT, usageError, warn } from "@naipe/terminal/command";
import { isFolder } from "@naipe/terminal/files";
import { type Io, print, printJson, tell } from "@naipe/terminal/io";
import { type Chosen, chosenProblem, PROBLEM_FLAGS } from "@naipe/terminal/problem_flags";
import { Progress } from "@naipe/terminal/progress";
import { findPairs, type Pair } from "../files/pairs.ts";
import { openSource } from "../files/source.ts";
import { batchFacts } from "../phrases/mod.ts";
import { eventsOf, JOBS_FLAG } from "../solve/events.ts";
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
    jobs: JOBS_FLAG,
    json: { help: "print the report as JSON" },
    junit: { help: "print the report as JUnit XML" },
  },
  example: "poker-hands duels.in duels.out --brief",

  async run(args, io) {
    const problem = await chosenProblem(args);
    const format = args.oneOf("json", "junit");
    const [name, ...paths] = args.operands;
    const reports = [];
    for (const pair of pairsOf(paths)) {
      reports.push(await checkPair(problem, pair, args, io));
      if (!format) await tell(io, fileText(reports.at(-1)!));
    }
    if (format === "json") printJson(io.stdout, jsonReport(name, reports));
    else if (format === "junit") await tell(io, junitReport(name, reports));
    else for (const line of summaryLines(reports)) await tell(io, line);

    if (reports.some((report) => report.error)) return EXIT.unusable;
    return reports.every(passed) ? EXIT.fine : EXIT.wrong;
  },
};

function pairsOf([input, expected]: string[]): Pair[] {
  if (input === "-" && expected === "-") throw new UserError(batchFacts.twoStandardInputs());
  if (expected !== undefined) return [{ input, expected }];
  if (input !== undefined && isFolder(input)) return findPairs(input);
  const lack = input === undefined ? batchFacts.nothingToCheck() : batchFacts.notFolder(input);
  throw usageError(lack, command);
}

async function checkPair(
  problem: Chosen,
  pair: Pair,
  args: Arguments,
  io: Io,
): Promise<FileReport> {
  const comparison = emptyComparison();
  const progress = new Progress(io.stderr);
  let firstError: string | null = null;

  async function note({ fact }: UserError): Promise<void> {
    const message = await say(fact, io.language);
    progress.clear();
    print(io.stderr, message);
    firstError ??= message;
  }

  async function check(expectedPath: string): Promise<void> {
    using input = await openSource(pair.input, io.stdin);
    using expected = await openSource(expectedPath, io.stdin);
    await compare(problem, { input: eventsOf(problem, input, args), expected }, {
      brief: problem.choice.options.brief === true || problem.choice.options.dialect === "uva",
      onFault: (error) => args.has("keep-going") ? note(error) : Promise.reject(error),
      onWarning(warning) {
        progress.clear();
        return warn(io, warning && joined`${input.name}: ${warning}`);
      },
      onProgress(bytes) {
        const share = input.size ? `${Math.floor(100 * bytes / input.size)}%, ` : "";
        progress.update(`${share}${Math.floor(bytes / 1e6)} MB, ${input.name}`);
      },
    }, comparison);
  }

  try {
    if (pair.expected !== undefined) await check(pair.expected);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    await note(error);
  }
  const explanation = comparison.explanation && await say(comparison.explanation, io.language);
  return {
    input: pair.input,
    expected: pair.expected ?? null,
    error: firstError,
    ...comparison,
    explanation,
  };
}
