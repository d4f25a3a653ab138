// A group can fail because of another rule, and can pass by luck. So what is shown of a rule
// depends on the findings too. The credit does not.

import type { Finding } from "../checks/check.ts";
import { isEarned, type Mark } from "./marks.ts";

export type Shown = "right" | "wrong" | "unknown";

export function shownAs(mark: Mark, marks: Mark[], findings: Finding[]): Shown {
  if (mark.tried === 0 || mark.basis === "no guide") return "unknown";
  if (mark.basis === "whole") return isEarned(mark) ? "right" : "wrong";

  const isBlamed = findings.some(({ blames }) => blames?.includes(mark.id));
  if (isEarned(mark)) return !isBlamed && isKept(mark, findings) ? "right" : "unknown";
  return isBlamed || isOnlySuspect(mark, marks, findings) ? "wrong" : "unknown";
}

/** Whether an earned mark shows that its rule is kept. */
function isKept(mark: Mark, findings: Finding[]): boolean {
  if (explainAll(findings)) return true;
  // A fault of logic that could lie in any case may break this rule on cases that its group lacks.
  const couldBeAnywhere = ({ kind, isVague, trait }: Finding): boolean =>
    kind !== "format" && !!isVague && !trait;
  return mark.basis === "every set" && !findings.some(couldBeAnywhere);
}

/** Whether no other rule could have made this mark fail. */
function isOnlySuspect(mark: Mark, marks: Mark[], findings: Finding[]): boolean {
  // If the findings explain every answer and blame another rule, this one failed for that rule's sake.
  if (explainAll(findings) && findings.every(({ blames }) => blames?.length)) return false;
  const otherRules = marks.filter((other) => other !== mark && other.basis !== "whole");
  return otherRules.every((other) => isEarned(other) && other.basis !== "one set");
}

export function explainAll(findings: Finding[]): boolean {
  return findings.length > 0 && !findings.some(({ isVague }) => isVague);
}
