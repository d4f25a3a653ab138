// Puts first the likely edits, in the places that wrong runs reach and right ones do not.

import { howMany } from "../exercise/lists.ts";
import { type Test, testOf } from "../exercise/suite.ts";
import type { Answer } from "../reading/answer.ts";
import type { Subject } from "../subject/subject.ts";
import { fails, passes, runTest, type TestRun } from "../verdict/test_run.ts";
import type { MultiEditBuild } from "./builds.ts";
import type { Edit } from "./edits.ts";
import { groupAnswers, isExact } from "./proof.ts";

/** How many right runs, and how many wrong ones, say which places are suspect. */
const WITNESSES = 6;
/** The rank of an edit that no failing run reaches. */
const UNREACHED = 20;

export const isShort = ({ input }: Test): boolean => input.length < 2000;

export interface Plan {
  queue: Edit[];
  /** Absent if it does not behave as the program does. */
  multi?: MultiEditBuild;
  /** The time limit of a short run. */
  patience?: number;
  /** Where the exam has groups: the unedited program's answers to their cases. */
  answers?: Answer[];
}

/** `failures` are small runs that went wrong. */
export async function planOf(
  subject: Subject,
  edits: Edit[],
  failures: TestRun[],
  multi?: MultiEditBuild,
): Promise<Plan> {
  if (!multi) return { queue: edits };
  const { exam } = subject;
  const hasty = { ...exam, milliseconds: Math.min(1000, exam.milliseconds) };
  const traced = (test: Test): Promise<TestRun> => runTest(hasty, multi.programOf(), test);
  const runs: TestRun[] = [];
  for (const { test } of failures) runs.push(await traced(test));
  // If it fails only as it was first built, it leans on what its language leaves undefined. Any edit
  // might then seem to mend it, so only those that set or size a variable are tried.
  if (passes(runs[0])) {
    return {
      queue: edits.filter(({ node }) => /Declaration|ArrayDecl|Preproc/.test(node.parent!.name)),
    };
  }
  if (runs[0].ending && !failures[0].ending) return { queue: edits };

  const hangs = runs[0].ending?.kind === "time";
  const answers = exam.groups && !hangs
    ? await groupAnswers(subject, multi.programOf())
    : undefined;
  const witnesses = answers
    ? witnessesAmong(subject, answers)
    : exam.suite.tests.filter(isShort).slice(0, hangs ? 2 : 2 * WITNESSES);
  for (const test of witnesses) runs.push(await traced(test));

  const ranks = new Map(edits.map((edit) => [edit, rankOf(edit, multi, runs, failures.length)]));
  // Python tells of a statement over several lines by only some of them.
  const queue = edits.filter((edit) =>
    ranks.get(edit)! < UNREACHED || edit.source.language === "python"
  )
    .sort((a, b) => ranks.get(a)! - ranks.get(b)!);
  const ended = runs.filter(({ test, ending }) => isShort(test) && ending?.kind !== "time");
  const slowest = Math.max(0, ...ended.map(({ milliseconds }) => milliseconds));
  return { queue, multi, patience: 100 + 3 * slowest, answers };
}

function witnessesAmong({ reference }: Subject, answers: Answer[]): Test[] {
  return [...Map.groupBy(answers, isExact).values()]
    .flatMap((some) => some.filter((_, i) => i % Math.ceil(some.length / WITNESSES) === 0))
    .map((answer) => testOf(reference, "", answer.case));
}

/** The lower, the sooner it is tried. The first `failureCount` of the runs are the small failures. */
function rankOf(edit: Edit, multi: MultiEditBuild, runs: TestRun[], failureCount: number): number {
  // One that needs a build of its own takes far longer to try.
  if (!multi.signs.has(edit)) return 2 * edit.cost + 1;
  const sign = multi.signs.get(edit);
  if (!sign) return edit.cost;
  const reaches = ({ stderr }: TestRun): boolean => stderr.includes(sign);
  if (!runs.slice(0, failureCount).some(reaches)) return edit.cost + UNREACHED;
  const there = runs.filter(reaches);
  // Ochiai's measure, from 0 to 1.
  const suspicion = howMany(there, fails) / Math.sqrt(howMany(runs, fails) * there.length);
  return edit.cost + 4 * (1 - suspicion);
}
