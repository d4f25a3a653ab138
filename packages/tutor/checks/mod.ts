import { legalRuns } from "../evidence/stopping.ts";
import type { Subject } from "../subject/subject.ts";
import { fails } from "../verdict/test_run.ts";
import { alwaysStops } from "./always_stops.ts";
import { answerCount } from "./answer_count.ts";
import { buildDependent } from "./build_dependent.ts";
import { carryOver } from "./carry_over.ts";
import type { Check, Condition, Finding } from "./check.ts";
import { endOfInput } from "./end_of_input.ts";
import { endless } from "./endless.ts";
import { exitCode } from "./exit_code.ts";
import { extraText } from "./extra_text.ts";
import { missingReturn } from "./missing_return.ts";
import { missteps } from "./missteps.ts";
import { nearMisses } from "./near_misses.ts";
import { noAnswers } from "./no_answers.ts";
import { originalRules } from "./original_rules.ts";
import { otherForm } from "./other_form.ts";
import { places } from "./places.ts";
import { presentation } from "./presentation.ts";
import { sameOutput } from "./same_output.ts";
import { slips } from "./slips.ts";
import { stoppedTests } from "./stopped_tests.ts";
import { stops } from "./stops.ts";
import { symmetry } from "./symmetry.ts";
import { unexplained } from "./unexplained.ts";
import { unstable } from "./unstable.ts";
import { wording } from "./wording.ts";

/** They are run, and their findings told, in this order. */
const CHECKS: Check[] = [
  // Its form, and what it prints.
  otherForm,
  sameOutput,
  endless,
  noAnswers,
  presentation,
  nearMisses,
  exitCode,
  endOfInput,
  extraText,
  answerCount,
  // What stops it.
  alwaysStops,
  stops,
  stoppedTests,
  // Its logic, the surest causes first.
  buildDependent,
  wording,
  originalRules,
  slips,
  carryOver,
  missteps,
  missingReturn,
  unstable,
  symmetry,
  places,
  unexplained,
];

/** Why a program is wrong. A check that runs out of its budget says nothing. */
export async function findingsOf(subject: Subject, checks: Check[] = CHECKS): Promise<Finding[]> {
  const conditions = conditionsOf(subject);
  const findings: Finding[] = [];
  for (const { needs, rulesOut = [], run } of checks) {
    if (!needs.every((need) => conditions.has(need))) continue;
    const found = await subject.budget.within(3 / 4, () => run(subject, findings)) ?? [];
    findings.push(...found);
    if (found.length > 0) rulesOut.forEach((condition) => conditions.delete(condition));
  }
  return findings;
}

function conditionsOf(subject: Subject): Set<Condition> {
  // There is nothing to explain, or what was called may be only a part of the program.
  if (subject.adapter.mayBeHelper || !subject.runs.some(fails)) return new Set();
  const conditions = new Set<Condition>(["answers", "these rules", "no wide cause"]);
  if (!subject.exam.reference) conditions.add("tests only");
  if (legalRuns(subject).some(fails)) conditions.add("reference");
  if (!subject.isByMeaning) conditions.add("literal");
  if (!subject.unsteady) conditions.add("steady");
  return conditions;
}
