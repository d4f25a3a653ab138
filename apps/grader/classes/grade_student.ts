import { type Language, say } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import { type Report, reportOf } from "@naipe/report/report";
import { notRun } from "@naipe/report/result";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { assessSources, type Terms } from "../programs/judging.ts";
import { checkRoom, scratchFolder, type Workplace } from "../programs/scratch.ts";
import { type Sources, sourcesAt } from "../programs/sources.ts";
import type { Student } from "./roster.ts";
import { unpack } from "./unpack.ts";

export interface Grading extends Terms {
  language?: Language;
}

/** Whatever a student sent, this gives a report. It throws only for a full disk or an interruption. */
export async function gradeStudent(
  grading: Grading,
  student: Student,
  place: Workplace,
): Promise<Report> {
  const { exam, language } = grading;
  try {
    const result = await assessSources(grading, await sourcesOf(student), place);
    return { ...await reportOf(exam, student.name, result, language), entry: result.entry };
  } catch (error) {
    place.signal.throwIfAborted();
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

async function sourcesOf({ items }: Student): Promise<Sources> {
  using folder = scratchFolder();
  await unpack(items, folder.path);
  return sourcesAt(folder.path);
}
