// What stops a program: a crash, a limit, or answers that are too few or too many.

import type { Case } from "../exercise/reference.ts";
import { failureOf } from "../subject/failure.ts";
import { shrink } from "../subject/shrink.ts";
import type { Subject } from "../subject/subject.ts";
import { passes, shortest, type TestRun } from "../verdict/test_run.ts";

export type StopKind = "crash" | "time" | "memory" | "flood" | "fewer" | "more";

/** What every run does alike, such as an answer too many, is a fault of form and no stop. */
export function stopKindOf(subject: Subject, run: TestRun): StopKind | undefined {
  if (passes(run)) return undefined;
  const { surplus } = subject.read(run);
  if (run.ending) return surplus >= 0 && alwaysEndsBadly(subject) ? undefined : run.ending.kind;
  if (surplus === subject.reader.surplus) return undefined;
  return surplus < subject.reader.surplus ? "fewer" : "more";
}

/** Whether it ends badly even where it has given all its answers, as one that reads past the end does. */
export function alwaysEndsBadly(subject: Subject): boolean {
  const runs = legalRuns(subject);
  if (!runs.every(({ ending }) => ending) || subject.read(shortest(runs)!).surplus < 0) {
    return false;
  }
  // One that prints the same for ever has given no answers.
  return runs.length === 1 ||
    new Set(runs.map((run) => subject.read(run).answers[0]?.text)).size > 1;
}

/** Those of its runs whose tests follow the rules, and were not taken on trust. */
export function legalRuns({ runs }: Subject): TestRun[] {
  return runs.filter(({ test }) => test.items);
}

/** The smallest run that stops as the worst of these does. */
export async function smallestStop(subject: Subject, stopped: TestRun[]): Promise<TestRun> {
  const start = shortest(stopped.filter(({ ending }) => ending)) ?? shortest(stopped)!;
  const kind = stopKindOf(subject, start);
  const alike = (run: TestRun): boolean => stopKindOf(subject, run) === kind;
  const known = (await failureOf(subject))?.smallest;
  if (known?.test.items && alike(known)) return known;
  return (await shrink(subject, start, alike)).smallest;
}

/** A run on each of the first few cases. */
export function loneRuns(subject: Subject, cases: Case[]): Promise<TestRun[]> {
  return Array.fromAsync(subject.askFewAlone(cases), ({ run }) => run);
}
