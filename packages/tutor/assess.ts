// The whole way from a built program to its assessment, for the command and for the page.

import type { Built } from "./adapters/built.ts";
import { adaptedSubject } from "./adapters/mod.ts";
import { findingsOf } from "./checks/mod.ts";
import type { Exam } from "./exercise/exam.ts";
import { mark } from "./marks/marking.ts";
import type { Editor } from "./repair/builds.ts";
import { findLines } from "./repair/search.ts";
import { type Assessment, assessmentOf, notRun } from "./report/assessment.ts";
import { asAsked } from "./subject/adapter.ts";
import { Budget } from "./subject/budget.ts";
import { examine, type Options } from "./subject/examine.ts";
import { failureOf } from "./subject/failure.ts";
import { Runner } from "./subject/runner.ts";

/** With an `editor`, it also looks for the faulty line. */
export async function assess(
  exam: Exam,
  built: Built,
  options: Options & { editor?: Editor } = {},
): Promise<Assessment> {
  const budget = new Budget(exam.milliseconds);
  const asWritten = built.program &&
    await examine(new Runner(exam, asAsked(built.program, built), budget), options);

  // The logic is marked through an adapter, if it takes one to reach it.
  const subject = await adaptedSubject({ exam, built, budget }, asWritten, options) ?? asWritten;
  if (!subject) return notRun(exam, "CE", built.failure!);

  // The verdict is that of the program as it is, unless its form is free.
  let judged = built.failure ? undefined : asWritten;
  if (options.isFree) judged = subject;
  if (judged !== subject) subject.withoutAdapter = judged;

  const marks = await mark(exam, subject, judged);
  const failure = await failureOf(judged ?? subject);
  const findings = await findingsOf(subject);
  const assessment = assessmentOf({ exam, built, subject, judged, marks, failure, findings });

  if (!options.editor || assessment.verdict === "AC") return assessment;
  const original = { subject, before: assessment, assess: (edited: Built) => assess(exam, edited) };
  return { ...assessment, lines: await findLines(options.editor, original) };
}
