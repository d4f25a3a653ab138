import { joined, type Language, say } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { findingFacts } from "@naipe/tutor/checks/phrases/mod";
import { type Assessment, failedRuns, notRun } from "@naipe/tutor/report/assessment";
import { codeOf } from "@naipe/tutor/report/code";
import { reportFacts } from "@naipe/tutor/report/phrases/mod";
import { type Report, reportOf } from "@naipe/tutor/report/report";
import { firstMismatch } from "@naipe/tutor/verdict/mismatch";
import { testCountIn } from "@naipe/tutor/verdict/test_run";
import { PackageError } from "../icpc/own_validator.ts";
import { sourcesAt } from "../programs/find_sources.ts";
import { assessSources, type Terms } from "../programs/judging.ts";
import { checkRoom, scratchFolder, type Workplace } from "../programs/scratch.ts";
import { digestOf } from "./digest.ts";
import { likenessOf } from "./likeness.ts";
import type { Student } from "./roster.ts";
import { sourcesAmong, unpack } from "./unpack.ts";

export interface Grading extends Terms {
  language?: Language;
  hasOwnValidator?: boolean;
}

/** Whatever a student sent, this gives a report. It throws only for a full disk, a faulty package or an interruption. */
export async function gradeStudent(
  grading: Grading,
  student: Student,
  place: Workplace,
): Promise<Report> {
  const { exam, language } = grading;
  try {
    using folder = scratchFolder();
    await unpack(student.items, folder.path);
    const result = await assessSources(grading, sourcesAt(folder.path), place);
    if (student.doubt) result.doubts.push(student.doubt);
    const files = Array.from(result.ran.texts, ([name, text]) => ({ name, text }));
    const report = await reportOf(exam, student.name, result, language);
    return {
      ...report,
      entry: result.entry,
      code: codeOf(files),
      tests: await testsOf(result, grading),
      likeness: files.length > 0 ? await likenessOf(files) : undefined,
    };
  } catch (error) {
    place.signal.throwIfAborted();
    if (error instanceof PackageError) throw new UserError(joined`${student.name}: ${error.fact}`);
    using probe = scratchFolder();
    checkRoom(probe.path);
    const cause = await say(
      error instanceof UserError ? error.fact : terminalFacts.internalError(`${error}`),
      language,
    );
    const result = notRun(exam, "NONE", cause.replaceAll(`${place.scratch}/`, ""));
    return reportOf(exam, student.name, result, language);
  }
}

/** Changes only when their sources do, or if there are none to read, when their files do. */
export async function digestOfSubmission({ items }: Student): Promise<string> {
  const sources = await sourcesAmong(items).catch(() => items);
  return await digestOf(sources);
}

/** Nothing, where every test is known to be right. */
async function testsOf(
  result: Assessment,
  { exam, language, hasOwnValidator }: Grading,
): Promise<Report["tests"]> {
  if (exam.suite.tests.every(({ items }) => items)) return undefined;
  const failed = failedRuns(result);
  const failures = failed.map(async ({ test, ending, rejection, expected, got }) => {
    const stop = ending && findingFacts.stops(ending.kind);
    // A package's own validator may say the same of any output.
    const printed = hasOwnValidator ? reportFacts.prints(got.trim()) : rejection;
    const fault = stop ?? printed ?? firstMismatch(expected, got);
    return { name: test.name, fault: await say(fault, language) };
  });
  const tried = testCountIn(result.runs);
  return { passed: tried - failed.length, failures: await Promise.all(failures) };
}
