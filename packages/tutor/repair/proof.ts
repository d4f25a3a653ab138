// What an edit must show, built and judged as the program was, before its line is named.

import { say } from "@naipe/language/facts";
import type { Finding } from "../checks/finding.ts";
import { howMany } from "../exercise/lists.ts";
import { judge } from "../marks/judge.ts";
import { isEarned } from "../marks/marks.ts";
import { assess, type Result } from "../report/result.ts";
import type { Answered } from "../subject/ask.ts";
import type { Checked, Program } from "../verdict/program.ts";
import { type Exam, Tester, type TestRun } from "../verdict/tester.ts";
import type { Edit } from "./edits.ts";
import { isRight, type Plan } from "./suspects.ts";

export async function mendsAll(exam: Exam, program: Program): Promise<boolean> {
  const { verdict, marks } = await judge(exam, program);
  return verdict === "AC" && marks.every(isEarned);
}

/** An edit to a line that reads out of bounds may only change what it does with the garbage. */
export async function stillMissteps(
  exam: Exam,
  before: Result,
  { source, line }: Edit,
  checked?: Checked,
): Promise<boolean> {
  const isThere = ({ misstep }: TestRun): boolean => misstep?.place === `${source.name}:${line}`;
  const example = before.diagnosis!.findings.map(({ example }) => example).find(isThere);
  const program = example && await checked?.();
  return !!program && isThere(await new Tester(exam, program).run(example.test));
}

/** A right answer may have a reason in words of its own, so its meaning counts too. */
const pointsOf = (answers: Answered[]): number =>
  howMany(answers, isRight) + howMany(answers, ({ said, right }) => said === right);

/** How much more is right, or 0 if any case that was right is now wrong. */
export function gainOf(before: Answered[], after: Answered[]): number {
  const breaks = before.some((each, i) =>
    isRight(each) && !isRight(after[i]) || each.said === each.right && after[i].said !== each.right
  );
  return breaks ? 0 : pointsOf(after) - pointsOf(before);
}

/** Whether one of several findings is gone, on its example and on fresh cases, and nothing is worse. */
export async function mendsOne(
  exam: Exam,
  before: Result,
  { ask, answers }: Plan,
  program: Program,
): Promise<boolean> {
  if (gainOf(answers!, await ask!(program)) === 0) return false;
  const after = await assess(exam, program), old = before.diagnosis!.findings;
  // What is not understood is worded by the cases that are left, so its words may change.
  const claims = (findings: Finding[] = []): Promise<string[]> =>
    Promise.all(findings.map(({ kind, does }) => kind === "unexplained" ? kind : say(does)));
  const was = await claims(old), is = await claims(after.diagnosis?.findings);
  const isNoWorse = after.score >= before.score && is.every((claim) => was.includes(claim)) &&
    after.marks.every(({ passed }, i) => passed >= before.marks[i].passed);
  for (const { example } of isNoWorse ? old.filter((_, i) => !is.includes(was[i])) : []) {
    if ((await new Tester(exam, program).run(example.test)).verdict === "AC") return true;
  }
  return false;
}
