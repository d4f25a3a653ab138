// What an edit must show, built and judged as the program was, before its line is named.

import type { Built } from "../adapters/built.ts";
import type { Finding } from "../checks/check.ts";
import { casesOf } from "../exercise/exercise.ts";
import { howMany } from "../exercise/lists.ts";
import { isEarned } from "../marks/marks.ts";
import { type Answer, isRight } from "../reading/answer.ts";
import type { Assessment } from "../report/assessment.ts";
import { asAsked } from "../subject/adapter.ts";
import { Budget } from "../subject/budget.ts";
import { Runner } from "../subject/runner.ts";
import { Subject } from "../subject/subject.ts";
import type { Checked, Program } from "../verdict/program.ts";
import { passes, runTest } from "../verdict/test_run.ts";
import type { Edit } from "./edits/mod.ts";

/** The program before any edit, and how to assess an edited one. */
export interface Original {
  subject: Subject;
  before: Assessment;
  assess(built: Built): Promise<Assessment>;
}

export async function mendsAll({ assess }: Original, program: Program): Promise<boolean> {
  const { verdict, marks } = await assess({ program });
  return verdict === "AC" && marks.every(isEarned);
}

/** An edit to a line that reads out of bounds may only change what it does with the garbage. */
export async function stillMissteps(
  { subject, before }: Original,
  { source, line }: Edit,
  checked?: Checked,
): Promise<boolean> {
  const place = `${source.name}:${line}`;
  const finding = before.findings.find(({ misstep }) => misstep?.place === place);
  const program = finding && await checked?.();
  if (!program) return false;
  const { misstep } = await runTest(subject.exam, program, finding.example.test);
  return misstep?.place === place;
}

/** Another program's answers to the cases of the groups, read as those of `subject` are. */
export function groupAnswers({ exam, reader }: Subject, program: Program): Promise<Answer[]> {
  const runner = new Runner(exam, asAsked(program), new Budget(exam.milliseconds));
  return new Subject(runner, false, reader).ask(casesOf(exam.groups!));
}

/** A right answer may have a reason in words of its own, so its meaning counts too. */
export const isExact = ({ expected, actual }: Answer): boolean => actual?.text === expected.text;

/** How much more is right, or 0 if any case that was right is now wrong. */
export function gainOf(before: Answer[], after: Answer[]): number {
  const measures = [isExact, isRight];
  const breaks = measures.some((is) => before.some((answer, i) => is(answer) && !is(after[i])));
  if (breaks) return 0;
  return measures.reduce((sum, is) => sum + howMany(after, is) - howMany(before, is), 0);
}

/** Whether one of several findings is gone, on its example and on fresh cases, and nothing is worse. */
export async function mendsOne(
  { subject, before, assess }: Original,
  answers: Answer[],
  program: Program,
): Promise<boolean> {
  if (gainOf(answers, await groupAnswers(subject, program)) === 0) return false;
  const after = await assess({ program });
  // What is not understood is named by the cases that are left, so its id may change.
  const keyOf = ({ id, kind }: Finding): string => kind === "unexplained" ? kind : id;
  const had = new Set(before.findings.map(keyOf));
  const has = new Set(after.findings.map(keyOf));
  const isNoWorse = after.score >= before.score && has.isSubsetOf(had) &&
    after.marks.every(({ passed }, i) => passed >= before.marks[i].passed);
  if (!isNoWorse) return false;
  for (const { example } of before.findings.filter((finding) => !has.has(keyOf(finding)))) {
    if (passes(await runTest(subject.exam, program, example.test))) return true;
  }
  return false;
}
