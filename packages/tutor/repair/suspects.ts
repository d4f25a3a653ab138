// Puts first the likely edits, in the places that wrong runs reach and right ones do not.

import { casesOf } from "../exercise/exercise.ts";
import { howMany } from "../exercise/lists.ts";
import { type Test, testOf } from "../exercise/suite.ts";
import { type Answered, asker } from "../subject/ask.ts";
import { formOf } from "../subject/form.ts";
import type { Program } from "../verdict/program.ts";
import { type Exam, Tester, type TestRun } from "../verdict/tester.ts";
import type { Edit } from "./edits.ts";
import type { Loom } from "./workshop.ts";

/** How many right runs, and how many wrong ones, say which places are suspect. */
const WITNESSES = 6;
export const SHORT_INPUT = 2000;

export interface Plan {
  queue: Edit[];
  /** Absent if it does not behave as the program does. */
  loom?: Loom;
  /** How long a short run may take, on the clock. */
  patience?: number;
  /** Where the exam has groups: a program's answers to their cases, and those of the unedited one. */
  ask?(program: Program): Promise<Answered[]>;
  answers?: Answered[];
}

export const isRight = ({ got, expected }: Answered): boolean => got === expected;

/** `failures` are small runs that went wrong. */
export async function planOf(
  exam: Exam,
  edits: Edit[],
  failures: TestRun[],
  loom?: Loom,
): Promise<Plan> {
  if (!loom) return { queue: edits };
  const tester = new Tester(exam, loom.programOf());
  let slowest = 0;
  async function traced(test: Test): Promise<TestRun> {
    const started = performance.now(),
      run = await tester.run(test, Math.min(1000, exam.milliseconds));
    const isShort = test.input.length < SHORT_INPUT && run.ending?.kind !== "time";
    if (isShort) slowest = Math.max(slowest, performance.now() - started);
    return run;
  }
  const runs: TestRun[] = [];
  for (const { test } of failures) runs.push(await traced(test));
  // If it fails only as it was first built, it leans on what its language leaves undefined. Any edit
  // might then seem to mend it, so only those that set or size a variable are tried.
  if (runs[0].verdict === "AC") {
    return {
      queue: edits.filter(({ node }) => /Declaration|ArrayDecl|Preproc/.test(node.parent!.name)),
    };
  }
  if (runs[0].ending && !failures[0].ending) return { queue: edits };

  const short = exam.suite.tests.filter(({ input }) => input.length < SHORT_INPUT);
  const asking = exam.groups && runs[0].ending?.kind !== "time"
    ? await askingOf(tester, short)
    : undefined;
  const some = (all: Answered[]): Test[] =>
    all.filter((_, i) => i % Math.ceil(all.length / WITNESSES) === 0)
      .map((each) => testOf(exam.reference!, "", each.case));
  const witnesses = asking
    ? [
      ...some(asking.answers.filter(isRight)),
      ...some(asking.answers.filter((each) => !isRight(each))),
    ]
    : short.slice(0, runs[0].ending?.kind === "time" ? 2 : 2 * WITNESSES);
  for (const test of witnesses) runs.push(await traced(test));

  const isWrong = ({ verdict }: TestRun): boolean => verdict !== "AC",
    wrong = howMany(runs, isWrong);
  function rankOf(edit: Edit): number {
    // One that needs a build of its own takes far longer to try.
    if (!loom!.signs.has(edit)) return 2 * edit.cost + 1;
    const sign = loom!.signs.get(edit);
    if (!sign) return edit.cost;
    const there = runs.filter(({ stderr }) => stderr.includes(sign));
    if (!there.some((run) => runs.indexOf(run) < failures.length)) return edit.cost + 20;
    // Ochiai's measure, from 0 to 1.
    return edit.cost + 4 * (1 - howMany(there, isWrong) / Math.sqrt(wrong * there.length));
  }
  const ranks = new Map(edits.map((edit) => [edit, rankOf(edit)]));
  // Python tells of a statement over several lines by only some of them.
  const queue = edits.filter((edit) => ranks.get(edit)! < 20 || edit.source.tongue === "python")
    .sort((a, b) => ranks.get(a)! - ranks.get(b)!);
  return { queue, loom, patience: 100 + 3 * slowest, ...asking };
}

async function askingOf(
  tester: Tester,
  tests: Test[],
): Promise<Required<Pick<Plan, "ask" | "answers">>> {
  const { exam } = tester, runs = [];
  for (const test of tests.slice(0, 2)) runs.push(await tester.run(test));
  const form = formOf(tester, exam.reference!, runs), cases = casesOf(exam.groups!);
  const ask = (program: Program): Promise<Answered[]> =>
    asker({ ...form, tester: new Tester(exam, program) })(cases);
  return { ask, answers: await ask(tester.program) };
}
