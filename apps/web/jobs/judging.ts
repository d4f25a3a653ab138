import type { Host } from "@naipe/exercise/exercise";
import { type Exam, examOf } from "@naipe/judge/tester";
import { loadProblem } from "@naipe/problems";
import { assess, notRun } from "@naipe/report/result";
import { CompileError, type Preparation } from "../running/runs.ts";
import { type Assets, bytesIn, COMPILER_OF, type SourceLanguage } from "../site/assets.ts";
import { compile, loadClang } from "./clang.ts";
import { type Choice, type Context, type Reports, reportsOf } from "./job.ts";
import { WorkerProgram } from "./program.ts";

/** On the clock, since a browser does not count processor time. Python is slower here. */
const MILLISECONDS = { c: 2000, cpp: 2000, javascript: 2000, python: 6000 };

export async function examFor(
  { problem: name, options }: Choice,
  milliseconds: number,
): Promise<Exam> {
  return examOf(await (await loadProblem(name, options)).exercise(), milliseconds);
}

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

async function preparation(
  { source, language, assets }: Submission,
  host: Host,
  { root, report }: Context,
): Promise<Preparation> {
  const compiler = COMPILER_OF[language];
  if (!compiler) return { javascript: source };
  const onBytes = (done: number): void =>
    report({ stage: "download", share: done / bytesIn(assets[compiler]) });
  onBytes(0);
  if (compiler === "python") await fetchAhead(root, Object.keys(assets.python), onBytes);
  const clang = compiler === "clang" ? await loadClang(root, onBytes) : undefined;
  report({ stage: "compile" });
  return clang
    ? { module: await compile(clang, source, language === "c", host) }
    : { python: source, root };
}

export interface Submission extends Choice {
  source: string;
  language: SourceLanguage;
  assets: Assets;
}

export interface Judged {
  reports: Reports;
  /** Where it does not compile. */
  line?: number;
  needsExceptions?: boolean;
}

export async function judgeSource(submission: Submission, context: Context): Promise<Judged> {
  const exam = await examFor(submission, MILLISECONDS[submission.language]);
  let program: WorkerProgram | undefined;
  try {
    program = new WorkerProgram(
      context.root,
      await preparation(submission, exam.host, context),
    );
    await program.start();
    context.report({ stage: "judge" });
    return { reports: await reportsOf(exam, await assess(exam, program.run.bind(program))) };
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    return {
      reports: await reportsOf(exam, notRun(exam, "CE", error.message)),
      line: error.line,
      needsExceptions: /exceptions disabled/.test(error.message),
    };
  } finally {
    program?.stop();
  }
}
