import { assess } from "@naipe/tutor/assess";
import type { Builder } from "@naipe/tutor/repair/builds";
import type { Program } from "@naipe/tutor/verdict/program";
import { BrowserLimit, CompileError } from "../running/runs.ts";
import { type Context, examFor, inEveryLanguage, type Text } from "./job.ts";
import { MILLISECONDS, preparation, type Submission } from "./judging.ts";
import { WorkerProgram } from "./program.ts";

const SECONDS = 60;
const NAMES = { c: "main.c", cpp: "main.cpp", python: "main.py", javascript: "main.js" };

export interface Pointed {
  about: Text;
  /** The edits themselves are not for a student. */
  lines: { line: number; code: string }[];
}

export async function findLine(submission: Submission, context: Context): Promise<Pointed> {
  const { language, source } = submission, exam = await examFor(submission, MILLISECONDS[language]);
  const quiet = { ...context, report: () => {} };
  const build: Builder = async ([changed], quick) => {
    let worker: WorkerProgram | undefined;
    const close = (): void => worker?.stop();
    const started = performance.now();
    try {
      const edited = { ...submission, source: changed?.text ?? source };
      worker = new WorkerProgram(
        context.root,
        await preparation(edited, exam.host, quiet, { isWide: true, quick }),
      );
      await worker.start();
    } catch (error) {
      if (error instanceof CompileError) {
        return { errors: error.message, milliseconds: performance.now() - started, close };
      }
      close();
      throw error;
    }
    // An edit may well make a recursion endless.
    const program: Program = (input, limits) =>
      worker.run(input, limits).catch((error) => {
        if (!(error instanceof BrowserLimit)) throw error;
        return { stdout: "", stderr: "", milliseconds: 0, ending: { kind: "crash", how: "" } };
      });
    return { program, milliseconds: performance.now() - started, close };
  };

  const { program, close } = await build([], false);
  const editor = {
    sources: [{ name: NAMES[language], text: source }],
    build,
    seconds: SECONDS,
    lanes: 1,
    onProgress: (share: number) => context.report({ stage: "search", share }),
  };
  const { lines } = await assess(exam, { program }, { editor }).finally(close);
  return {
    about: await inEveryLanguage(lines?.about ?? ""),
    lines: lines?.found.map(({ line, code }) => ({ line, code })) ?? [],
  };
}
