import {
  type Arguments,
  chosenProblem,
  type Command,
  EXIT,
  loadTools,
  print,
  printJson,
  PROBLEM_FLAGS,
  quote,
  usage,
  UserError,
} from "@naipe/batch-runner";
import { printInColour } from "../colour.ts";
import { classTable, csvReport, type Graded, jsonReport, programReport } from "../judge_report.ts";

const { builtInSuite, EXTENSIONS, judgeAll, Progress, readSuite, saveCase } = await loadTools();

const DEFAULT_SECONDS = 2;
/** With the numbers that shells add to 128 for an exit code. Windows has only the first. */
const SIGNALS = Object.entries({ SIGINT: 2, SIGTERM: 15, SIGHUP: 1, SIGQUIT: 3 });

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
    const bench = await problem.bench();
    const folder = args.text("tests");
    if (folder === undefined && args.has("trust-tests")) {
      throw new UserError("--trust-tests needs --tests FOLDER");
    }
    const suite = folder === undefined
      ? builtInSuite(problem, bench)
      : await readSuite(problem, bench, folder, args.has("trust-tests"));

    const progress = new Progress(io.stderr);
    const onJudged = (count: number): void =>
      progress.update(`Judged ${count} of ${entries.length}`);
    const judgements = await untilSignal((signal) =>
      judgeAll({ problem, bench, suite, milliseconds }, entries, { signal, onJudged })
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

/** Lets `action` clean up after Ctrl-C and its like. Then the result is an exit code. */
async function untilSignal<T>(action: (signal: AbortSignal) => Promise<T>): Promise<T | number> {
  const stopped = new AbortController();
  const listeners = SIGNALS.slice(0, Deno.build.os === "windows" ? 1 : undefined)
    .map(([name, number]) => ({
      name: name as Deno.Signal,
      listener: () => stopped.abort(128 + number),
    }));
  for (const { name, listener } of listeners) Deno.addSignalListener(name, listener);
  try {
    return await action(stopped.signal);
  } catch (error) {
    if (stopped.signal.aborted) return stopped.signal.reason;
    throw error;
  } finally {
    for (const { name, listener } of listeners) Deno.removeSignalListener(name, listener);
  }
}
