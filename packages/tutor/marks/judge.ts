import { partsHolding } from "../exercise/suite.ts";
import { type Form, formOf, otherDialect } from "../subject/form.ts";
import { repeat } from "../subject/stability.ts";
import type { Program } from "../verdict/program.ts";
import { type Exam, Tester, type TestRun } from "../verdict/tester.ts";
import { type Verdict, worse } from "../verdict/verdict.ts";
import { isMarkedByTests, mark, type Marking, marksOf } from "./marks.ts";

export interface Judgement extends Marking {
  verdict: Verdict;
  score: number;
  tester: Tester;
  /** All that the verdict rests on. */
  runs: TestRun[];
  /** All the runs of one test, if they differ. */
  unsteady?: TestRun[];
  /** Absent if the exam has no reference. */
  form?: Form;
}

export async function judge(exam: Exam, program: Program): Promise<Judgement> {
  const tester = new Tester(exam, program), first = await runSuite(tester);
  const isAccepted = first.runs.every(({ verdict }) => verdict === "AC");
  let form = exam.reference && formOf(tester, exam.reference, first.runs);
  const other = form && !isAccepted ? await otherDialect(form) : undefined;
  const own = other ? await runSuite(other) : first;
  if (other) form = formOf(other, other.exam.reference!, own.runs);
  const { repeats, unsteady } = await repeat(other ?? tester, own.runs);

  const runs = other ? first.runs : [...first.runs, ...repeats];
  const marking = form && exam.groups
    ? await mark(exam, runs, form)
    : { marks: marksOf(exam, runs), doubts: [] };
  return {
    ...marking,
    verdict: runs.map(({ verdict }) => verdict).reduce(worse),
    // What such a program passed, it passed by luck.
    score: unsteady?.some(({ verdict }) => verdict === "AC") ? 0 : first.score,
    tester,
    runs,
    unsteady,
    form,
  };
}

async function runSuite(tester: Tester): Promise<{ score: number; runs: TestRun[] }> {
  const { tests, parts } = tester.exam.suite, runs: TestRun[] = [];
  let passing = parts;
  for (const test of tests) {
    const holding = partsHolding(test, parts);
    // Nothing is worse than EE, so only the score can still change. A program that only crashes is
    // quick, and its other answers help to find the cause.
    const costly = runs.some(({ ending }) => ending && ending.kind !== "crash");
    const mayCount = isMarkedByTests(tester.exam) || passing.some((part) => holding.includes(part));
    if (costly && !mayCount) continue;
    const run = await tester.run(test);
    runs.push(run);
    if (run.verdict !== "AC") passing = passing.filter((part) => !holding.includes(part));
  }
  const points = passing.reduce((sum, { points }) => sum + points, 0);
  // Tenths of a point do not add up exactly.
  return { score: Number(points.toPrecision(12)), runs };
}
