// A teacher can look at one student in five, so a review is for real doubt.

import { type Fact, joined } from "@naipe/language/facts";
import type { Finding } from "../checks/check.ts";
import { creditOf, type Mark, marksOf } from "../marks/marks.ts";
import { explainAll } from "../marks/shown.ts";
import { suiteOf } from "../subject/examine.ts";
import type { Subject } from "../subject/subject.ts";
import { nearMissesIn } from "../verdict/near_miss.ts";
import { fails, passes, testCountIn, type TestRun } from "../verdict/test_run.ts";
import type { Verdict } from "../verdict/verdict.ts";
import { reportFacts } from "./phrases/mod.ts";

/** One slip in one rule leaves at least this. A program with less may have been misunderstood. */
const SURE_CREDIT = 70;

/** Why a person should look before a program's credit is used. */
export function doubtsOf(
  subject: Subject,
  { verdict, marks, findings }: { verdict: Verdict; marks: Mark[]; findings: Finding[] },
  givesVerdict: boolean,
): Fact[] {
  const { exam, adapter } = subject;
  const credit = creditOf(marks);
  const doubts: Fact[] = [];

  if (adapter.doubt) doubts.push(adapter.doubt);
  else if (verdict === "CE") doubts.push(reportFacts.builtWithHelp());
  else if (adapter.form && givesVerdict) doubts.push(reportFacts.guessedForm());
  if (exam.groups && credit > 0) doubts.push(...doubtsOfReading(subject));
  if (findings.some(({ kind }) => kind === "original-rules")) {
    doubts.push(reportFacts.originalRules());
  }
  if (subject.unsteady) doubts.push(reportFacts.unsteadyCredit());
  if (credit > 0 && wasCutShort(subject, marks)) doubts.push(reportFacts.cutShort());

  if (verdict !== "AC" && credit === 100) doubts.push(reportFacts.wrongButFull());
  if (!exam.groups) {
    doubts.push(...doubtsOfNearMisses(subject, credit));
  } else if (verdict === "AC") {
    if (credit < 100) doubts.push(reportFacts.acceptedButWrong());
  } else if (credit === 0) {
    doubts.push(reportFacts.noCredit());
  } else if (credit < SURE_CREDIT && !explainAll(findings)) {
    doubts.push(reportFacts.lowCredit());
  }
  return doubts;
}

/** A package has said how strict to be, and a plain folder has not. */
function doubtsOfNearMisses({ exam, suiteRuns }: Subject, credit: number): Fact[] {
  if (exam.validator) return [];
  const misses = nearMissesIn(suiteRuns);
  const forgiven = suiteRuns.map((run): TestRun =>
    misses.has(run) ? { ...run, verdict: "AC" } : run
  );
  const without = creditOf(marksOf(exam, forgiven));
  return without > credit ? [reportFacts.nearMisses(without)] : [];
}

/** Whether tests or groups that could have been passed were left out, for want of time. */
function wasCutShort(subject: Subject, marks: Mark[]): boolean {
  const { exam, suiteRuns } = subject;
  const groupIds = exam.groups?.map(({ id }) => id);
  if (marks.some(({ id, tried }) => tried === 0 && (groupIds?.includes(id) ?? true))) return true;
  return suiteRuns.every(passes) && testCountIn(suiteRuns) < suiteOf(subject).tests.length;
}

/** Words whose meaning was guessed, and lines that stand in the place of answers but have none. */
function doubtsOfReading(subject: Subject): Fact[] {
  const outputs = subject.literalRuns.filter((run) => fails(run) && !run.ending)
    .map((run) => subject.read(run));
  const said = outputs.flatMap(({ answers }) => answers);
  const learnt = said.filter(({ isLearnt, meaning }) => isLearnt && meaning !== undefined);
  const { choices = [] } = subject.reference.answers;
  const example = learnt.find(({ meaning }) => meaning === choices[0]) ?? learnt[0];
  const unread = said.find(({ meaning }) => meaning === undefined)?.text ??
    outputs.find(({ surplus, otherLines }) => surplus < 0 && otherLines.length === -surplus)
      ?.otherLines[0];

  const doubts: Fact[] = [];
  if (example) {
    doubts.push(
      joined`${reportFacts.readOwnWords()} ${reportFacts.tookFor(example.text, example.meaning!)}`,
    );
  }
  if (unread && /\w/.test(unread)) doubts.push(reportFacts.unreadLines(unread));
  return doubts;
}
