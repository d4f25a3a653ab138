// Partial credit: which rules a program has right, each worth the same.

import { seededRandom } from "@naipe/cards";
import { howMany } from "@naipe/exercise/diagnosis";
import type { Roles } from "@naipe/exercise/roles";
import type { Fact } from "@naipe/language/facts";
import type { Shown } from "./diagnose.ts";
import { labFor } from "./lab.ts";
import { alignment, heard } from "./noise.ts";
import { judgeFacts } from "./phrases/mod.ts";
import type { Sitting, Trial } from "./trials.ts";

export interface Mark {
  rule: Fact;
  right: boolean;
}

function rulesOf({ diagnosis }: Roles): Fact[] {
  return [judgeFacts.formatRule(), ...diagnosis.rules, judgeFacts.reliableRule()];
}

export function allMarks(roles: Roles, right: boolean): Mark[] {
  return rulesOf(roles).map((rule) => ({ rule, right }));
}

/** For a program that was not accepted. `trials` are those of the suite, in its own dialect. */
export async function marksOf(
  sitting: Sitting,
  trials: Trial[],
  findings: Shown[],
): Promise<Mark[]> {
  const { roles } = sitting.exam, { rules } = roles.diagnosis;
  const known = trials.filter(({ test }) => test.items).map((trial) => heard(roles, trial));
  const align = alignment(roles, known);
  const marks = align
    ? await roles.diagnosis.marks(labFor(sitting, known, align, seededRandom(4)))
    : [];
  // A constant answer can pass one rule. Such a program earns nothing, nor does one that only ends quietly.
  if (howMany(marks, Boolean) < 2) return allMarks(roles, false);

  const lacks = (...kinds: Shown["kind"][]): boolean =>
    !findings.some(({ kind }) => kinds.includes(kind));
  const others = [lacks("format"), ...rules.map((_, i) => marks[i] ?? false)];
  // A fault that no other rule accounts for is counted here, so only an accepted program has them all.
  const reliable = others.includes(false) && lacks("memory", "unstable", "carry-over") &&
    trials.every((trial) => !trial.run.ending || !lacks("format"));
  return rulesOf(roles).map((rule, i) => ({ rule, right: others[i] ?? reliable }));
}
