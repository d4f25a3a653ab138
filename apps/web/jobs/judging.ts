import { shorten } from "@naipe/language/text";
import { solveText, textReader } from "@naipe/streaming/solve";
import { assess } from "@naipe/tutor/assess";
import type { Exam } from "@naipe/tutor/exercise/exam";
import type { Host } from "@naipe/tutor/exercise/exercise";
import { detailOf, notRun } from "@naipe/tutor/report/assessment";
import { faultIn } from "@naipe/tutor/verdict/presentation";
import { passes, runTest, type TestRun } from "@naipe/tutor/verdict/test_run";
import { BrowserLimit, CompileError, type Limit, type Preparation } from "../running/runs.ts";
import { type Assets, bytesIn, COMPILER_OF, type SourceLanguage } from "../site/assets.ts";
import { keepDownloads } from "../site/downloads.ts";
import { type Building, compile, loadClang } from "./clang.ts";
import {
  type Chosen,
  type Context,
  examFor,
  inEveryLanguage,
  type Reports,
  reportsOf,
  type Text,
} from "./job.ts";
import { WorkerProgram } from "./program.ts";
import { inJudgesWidths, type Outcome } from "./widths.ts";

/** On the clock, since a browser does not count processor time. Python is slower here. */
export const MILLISECONDS: Record<SourceLanguage, number> = {
  c: 2000,
  cpp: 2000,
  javascript: 2000,
  python: 6000,
};
const LONGEST_SHOWN = 5000;
/** The page's library is not GCC's, and has no operating system behind it. */
const MAY_BE_LACKING =
  /file not found|undefined symbol|in namespace 'std'|undeclared identifier|implicit instantiation|wasi/i;

/** Fetches files so that the browser has them, since their own loader reports no progress. */
async function fetchAhead(
  root: string,
  paths: string[],
  onBytes: (done: number) => void,
): Promise<void> {
  let done = 0;
  for (const path of paths) {
    const response = await fetch(root + path);
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    await response.body!.pipeTo(
      new WritableStream({ write: (chunk) => onBytes(done += chunk.length) }),
    );
  }
}

export async function preparation(
  { source, language, assets }: Submission,
  host: Host,
  { root, report }: Context,
  building: Building,
): Promise<Preparation> {
  const compiler = COMPILER_OF[language];
  if (!compiler) return { javascript: source };
  const onBytes = (done: number): void =>
    report({ stage: "download", share: done / bytesIn(assets[compiler]) });
  onBytes(0);
  await keepDownloads(assets.version);
  if (compiler === "python") await fetchAhead(root, Object.keys(assets.python), onBytes);
  const clang = compiler === "clang" ? await loadClang(root, onBytes) : undefined;
  report({ stage: "compile" });
  return clang
    ? { module: await compile(clang, source, language === "c", host, building) }
    : { python: source, root, version: assets.version };
}

export interface Submission extends Chosen {
  source: string;
  language: SourceLanguage;
  assets: Assets;
  /** The user's own, to run in place of the tests. */
  input?: string;
}

export interface Judged {
  reports?: Reports;
  /** The run on the user's own input. `fault` says how it differs, and `doubt` why the input is not legal. */
  trial?: { expected: string; got: string; isRight: boolean; fault?: Text; doubt?: Text };
  /** Where it does not compile, and whether the page's library may be to blame. */
  line?: number;
  mayLack?: boolean;
  limit?: Limit;
}

export async function judgeSource(submission: Submission, context: Context): Promise<Judged> {
  const exam = await examFor(submission, MILLISECONDS[submission.language]), { input } = submission;
  // An input that cannot be read is said before a compiler is fetched.
  const test = input === undefined
    ? undefined
    : { name: "", input, expected: solveText(exam.reference!, input) };

  async function attempt(isWide: boolean): Promise<Outcome & { judged: Judged }> {
    const prepared = await preparation(submission, exam.host, context, { isWide });
    const worker = new WorkerProgram(context.root, prepared);
    try {
      await worker.start();
      context.report({ stage: "judge" });
      const program = worker.run.bind(worker);
      if (test) {
        // A box has no last line end, and a test does.
        const input = test.input.replace(/\n?$/, "\n");
        const run = await runTest(exam, program, { ...test, input });
        return { judged: { trial: await trialOf(exam, run) }, ...outcomeOf([run]) };
      }
      const result = await assess(exam, { program });
      return { judged: { reports: await reportsOf(exam, result) }, ...outcomeOf(result.runs) };
    } finally {
      worker.stop();
    }
  }

  try {
    const isCompiled = COMPILER_OF[submission.language] === "clang";
    return (await (isCompiled ? inJudgesWidths(submission.source, attempt) : attempt(false)))
      .judged;
  } catch (error) {
    if (error instanceof BrowserLimit) return { limit: error.limit };
    if (!(error instanceof CompileError)) throw error;
    const reports = await reportsOf(exam, notRun(exam, "CE", error.message));
    return { reports, line: error.line, mayLack: MAY_BE_LACKING.test(error.message) };
  }
}

/** A build that crashes and one that prints nothing do not fail alike, so the verdicts count too. */
function outcomeOf(runs: TestRun[]): Outcome {
  const outputs = new Set(runs.map(({ test, verdict, got }) => `${test.name} ${verdict}\n${got}`));
  return { isRight: runs.every(passes), outputs: [...outputs].join() };
}

async function trialOf(exam: Exam, run: TestRun): Promise<Judged["trial"]> {
  const isRight = passes(run);
  const [violation] = exam.reference!.validator(textReader(run.test.input));
  const fault = isRight
    ? undefined
    : detailOf(exam, run) ?? faultIn(run.verdict, run.expected, run.got);
  return {
    expected: shorten(run.test.expected, LONGEST_SHOWN),
    got: shorten(run.got, LONGEST_SHOWN),
    isRight,
    fault: fault && await inEveryLanguage(fault),
    doubt: violation && await inEveryLanguage(violation.fact),
  };
}
