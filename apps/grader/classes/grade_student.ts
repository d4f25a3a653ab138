import { howMany } from "@naipe/exercise/diagnosis";
import { allMarks, type Mark } from "@naipe/judge/credit";
import { type Graded, worded } from "@naipe/judge/graded";
import type { Exam } from "@naipe/judge/trials";
import type { Verdict } from "@naipe/judge/verdict";
import { type Language, say } from "@naipe/language/facts";
import { capitalised } from "@naipe/language/text";
import { UserError } from "@naipe/language/user_error";
import { parsePath } from "@naipe/terminal/paths";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { judgeSources } from "../programs/judging.ts";
import { checkRoom, scratchFolder, type Workplace } from "../programs/scratch.ts";
import { type Sources, sourcesAt } from "../programs/sources.ts";
import type { Student } from "./roster.ts";
import { unpack } from "./unpack.ts";

export interface Result extends Omit<Graded, "verdict" | "marks"> {
  /** `NONE` where nothing could be judged. `detail` then has the cause. */
  verdict: Verdict | "NONE";
  /** The name of the file that its program starts in. */
  entry?: string;
  marks: { rule: string; right: boolean }[];
}

export interface Grading {
  exam: Exam;
  flags: string[];
  language?: Language;
}

/** Whatever a student sent, this gives a result. It throws only for a full disk or an interruption. */
export async function gradeStudent(
  { exam, flags, language }: Grading,
  student: Student,
  place: Workplace,
): Promise<Result> {
  const marked = (marks: Mark[]): Promise<Result["marks"]> =>
    Promise.all(
      marks.map(async ({ rule, right }) => ({
        rule: capitalised(await say(rule, language)),
        right,
      })),
    );
  try {
    const sources = await sourcesOf(student), { name, ext } = parsePath(sources.entry);
    const { marks, ...judgement } = await judgeSources(exam, sources, flags, place);
    return {
      ...await worded(student.name, judgement, language),
      entry: name + ext,
      marks: await marked(marks ?? allMarks(exam.roles, judgement.verdict === "AC")),
    };
  } catch (error) {
    place.signal.throwIfAborted();
    using probe = scratchFolder();
    checkRoom(probe.path);
    const cause = await say(
      error instanceof UserError ? error.fact : terminalFacts.internalError(`${error}`),
      language,
    );
    const detail = cause.replaceAll(`${place.scratch}/`, "");
    return {
      program: student.name,
      verdict: "NONE",
      score: 0,
      detail,
      marks: await marked(allMarks(exam.roles, false)),
    };
  }
}

async function sourcesOf({ items }: Student): Promise<Sources> {
  using folder = scratchFolder();
  await unpack(items, folder.path);
  return sourcesAt(folder.path);
}

/** The share of the rules that are right, from 0 to 100. It is rounded down, so that only all is 100. */
export function creditOf({ marks }: Pick<Result, "marks">): number {
  return Math.floor(100 * howMany(marks, ({ right }) => right) / marks.length);
}
