import { type Fact, joined, type Words } from "@naipe/language/facts";
import type { Built } from "../adapters/built.ts";
import type { Finding } from "../checks/check.ts";
import type { Exam } from "../exercise/exam.ts";
import { type Mark, marksOf } from "../marks/marks.ts";
import { pointsOf, verdictOf } from "../subject/examine.ts";
import type { Failure } from "../subject/failure.ts";
import type { Subject } from "../subject/subject.ts";
import { firstMismatch } from "../verdict/mismatch.ts";
import { judgeFacts } from "../verdict/phrases/mod.ts";
import { faultIn } from "../verdict/presentation.ts";
import { fails, passes, testCountIn, type TestRun } from "../verdict/test_run.ts";
import type { Verdict } from "../verdict/verdict.ts";
import { reportFacts } from "./phrases/mod.ts";
import { doubtsOf } from "./review.ts";

/** All that is known of one program, before it is put into words. */
export interface Assessment {
  /** `NONE` where nothing could be judged. `detail` then has the cause. */
  verdict: Verdict | "NONE";
  score: number;
  marks: Mark[];
  /** The likeliest cause first. */
  findings: Finding[];
  failure?: Failure;
  /** What the outputs do not show: the compiler's words, how a run ended, an invisible fault. */
  detail?: Words;
  /** Why a person should look before the credit is used. */
  doubts: Fact[];
  /** What changes no verdict here, but the student should know. */
  notes: Fact[];
  /** The one in which the findings were made, where the problem has dialects. */
  dialect?: string;
  /** What it does in place of what the statement asks. */
  form?: Fact;
  /** Those that the verdict rests on, secret ones included. */
  runs: TestRun[];
  /** Absent unless they were asked for. */
  lines?: Lines;
}

export interface Lines {
  /** The likeliest first. */
  found: FaultyLine[];
  /** What they prove, or why there are none. */
  about: Fact;
}

/** Where one small edit was shown to mend the program, or else one of its findings. */
export interface FaultyLine {
  file: string;
  line: number;
  code: string;
  /** What the line became. It is for the teacher alone. */
  edited: string;
}

interface Evidence extends Pick<Assessment, "marks" | "findings" | "failure"> {
  exam: Exam;
  built: Built;
  /** The one whose logic was examined, and the one that gives the verdict unless that is CE. */
  subject: Subject;
  judged?: Subject;
}

export function assessmentOf({ exam, built, subject, judged, ...found }: Evidence): Assessment {
  const verdict = judged ? verdictOf(judged) : "CE";
  const runs = judged?.suiteRuns ?? [];
  const notes: Fact[] = [];
  if (judged?.adapter.takesOneCase) notes.push(reportFacts.restsOn(testCountIn(runs)));
  // Only a free form gives a verdict to a program whose build had to forgive something.
  if (judged && built.program && built.failure) {
    notes.push(reportFacts.doesNotCompile(built.failure));
  }
  return {
    ...found,
    verdict,
    score: judged ? pointsOf(judged) : 0,
    detail: judged ? found.failure && detailOf(exam, found.failure.smallest) : built.failure,
    doubts: doubtsOf(subject, { ...found, verdict }, judged === subject),
    notes,
    dialect: subject.exam.dialect?.name,
    form: formOf(subject),
    runs,
  };
}

/** For a program that never ran. */
export function notRun(exam: Exam, verdict: "CE" | "NONE", detail: Words): Assessment {
  return {
    verdict,
    score: 0,
    marks: marksOf(exam, []),
    findings: [],
    detail,
    doubts: [reportFacts.neverRan()],
    notes: [],
    dialect: exam.dialect?.name,
    runs: [],
  };
}

export function detailOf({ reference }: Exam, run: TestRun): Fact | undefined {
  const { verdict, expected, got, ending, stderr, test, rejection } = run;
  if (ending) return joined`${judgeFacts.programEnded(ending.how)}${`\n${stderr}`.trimEnd()}`;
  if (!reference) {
    return joined`${judgeFacts.test(test.name)}: ${rejection ?? firstMismatch(expected, got)}`;
  }
  return verdict === "WA" ? undefined : faultIn(verdict, expected, got);
}

/** A dialect has a field of its own. */
function formOf(subject: Subject): Fact | undefined {
  const { form, exam } = subject.adapter;
  if (form) return exam ? undefined : form.does;
  const isForgiven = (run: TestRun): boolean => fails(run) && passes(subject.judged(run));
  return subject.isByMeaning && subject.literalRuns.some(isForgiven)
    ? reportFacts.inOwnForm()
    : undefined;
}

/** A run of each test that it fails. */
export function failedRuns({ runs }: Assessment): TestRun[] {
  const byTest = Map.groupBy(runs.filter(fails), ({ test }) => test.name);
  return Array.from(byTest.values(), ([first]) => first);
}
