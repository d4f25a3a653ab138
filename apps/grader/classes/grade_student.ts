import { joined, type Language, say } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import { commonFolder, dirname, relativePath } from "@naipe/terminal/paths";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { notRun } from "@naipe/tutor/report/assessment";
import { codeOf } from "@naipe/tutor/report/code";
import { type Report, reportOf } from "@naipe/tutor/report/report";
import { PackageError } from "../icpc/own_validator.ts";
import { assessSources, type Terms } from "../programs/judging.ts";
import { checkRoom, scratchFolder, type Workplace } from "../programs/scratch.ts";
import { type Sources, sourcesAt } from "../programs/sources.ts";
import { likenessOf } from "./likeness.ts";
import type { Student } from "./roster.ts";
import { unpack } from "./unpack.ts";

export interface Grading extends Terms {
  language?: Language;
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
    const files = filesOf(result.ran);
    const report = await reportOf(exam, student.name, result, language);
    return {
      ...report,
      entry: result.entry,
      code: codeOf(files),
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

function filesOf({ entry, files }: Sources): { name: string; text: string }[] {
  const root = commonFolder([entry, ...files.keys()].map(dirname));
  return Array.from(
    files,
    ([path, bytes]) => ({ name: relativePath(root, path), text: new TextDecoder().decode(bytes) }),
  );
}
