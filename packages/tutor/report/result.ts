import { type Fact, joined, type Words } from "@naipe/language/facts";
import { diagnose, type Diagnosis } from "../checks/diagnose.ts";
import { judge, type Judgement } from "../marks/judge.ts";
import { creditOf, type Marking, marksOf } from "../marks/marks.ts";
import { firstMismatch } from "../verdict/mismatch.ts";
import { judgeFacts } from "../verdict/phrases/mod.ts";
import { faultIn } from "../verdict/presentation.ts";
import type { Checked, Program } from "../verdict/program.ts";
import type { Exam, TestRun } from "../verdict/tester.ts";
import type { Verdict } from "../verdict/verdict.ts";
import { reportFacts } from "./phrases/mod.ts";

/** All that is known of one program, before it is put into words. */
export interface Result extends Marking {
  /** `NONE` where nothing could be judged. `detail` then has the cause. */
  verdict: Verdict | "NONE";
  score: number;
  /** The one in which the findings were made, where the problem has dialects. */
  dialect?: string;
  /** What the outputs do not show: the compiler's words, how a run ended, an invisible fault. */
  detail?: Words;
  diagnosis?: Diagnosis;
  /** The secret tests that it fails. */
  secretFailures?: { name: string; verdict: Verdict }[];
  /** How it was reached, unless that was as the statement asks. */
  form?: Fact;
  /** What changes no verdict here, but the student should know. */
  warning?: Fact;
  /** Absent unless they were asked for, and null if the program cannot be searched. */
  lines?: FaultyLine[] | null;
}

/** Where one small edit was shown to mend the program, or else one of its findings. */
export interface FaultyLine {
  file: string;
  line: number;
  code: string;
  /** What the line became. It is for the teacher alone. */
  edited: string;
  mendsAll: boolean;
}

/** One slip in one rule leaves at least this. A program with less may have been misunderstood. */
const SURE_CREDIT = 70;

/** Judges a program, and if it is wrong, finds out why. */
export async function assess(exam: Exam, program: Program, checked?: Checked): Promise<Result> {
  return resultOf(await judge(exam, program), checked);
}

export async function resultOf(judgement: Judgement, checked?: Checked): Promise<Result> {
  const { verdict, score, marks, runs, form, tester: { exam } } = judgement;
  const diagnosis = verdict === "AC" ? undefined : await diagnose(judgement, checked);
  const credit = creditOf(marks), doubts = [...judgement.doubts];
  if (diagnosis?.findings.some(({ kind }) => kind === "original-rules")) {
    doubts.push(reportFacts.originalRules());
  }
  if (judgement.unsteady) doubts.push(reportFacts.unsteadyCredit());
  if (exam.groups && verdict === "AC" && credit < 100) doubts.push(reportFacts.acceptedButWrong());
  else if (exam.groups && credit < SURE_CREDIT) doubts.push(reportFacts.lowCredit(credit === 0));
  if (exam.doubt && runs.some((run) => run.verdict === "WA")) doubts.push(exam.doubt);
  if (verdict !== "AC" && credit === 100) doubts.push(reportFacts.wrongButFull());
  if (!exam.groups && runs.some((run) => run.verdict === "PE")) {
    doubts.push(reportFacts.onlySpacing());
  }
  return {
    verdict,
    score,
    marks,
    doubts,
    dialect: form?.tester.exam.dialect?.name,
    detail: diagnosis && detailOf(exam, diagnosis.smallest),
    diagnosis,
    secretFailures: secretFailuresIn(runs),
  };
}

export function secretFailuresIn(runs: TestRun[]): Result["secretFailures"] {
  const failed = runs.filter(({ test, verdict }) => test.isSecret && verdict !== "AC");
  const byTest = Map.groupBy(failed, ({ test }) => test);
  return Array.from(byTest, ([{ name }, [{ verdict }]]) => ({ name, verdict }));
}

/** For a program that never ran. */
export function notRun(exam: Exam, verdict: "CE" | "NONE", detail: Words): Result {
  const marks = marksOf(exam, []), doubts = [reportFacts.neverRan()];
  return { verdict, score: 0, marks, doubts, dialect: exam.dialect?.name, detail };
}

export function detailOf(
  { reference }: Exam,
  { verdict, expected, got, ending, stderr, test }: TestRun,
): Fact | undefined {
  if (ending) return joined`${judgeFacts.programEnded(ending.how)}${`\n${stderr}`.trimEnd()}`;
  if (!reference) return joined`${judgeFacts.test(test.name)}: ${firstMismatch(expected, got)}`;
  return verdict === "WA" ? undefined : faultIn(verdict, expected, got);
}
