// A group can fail because of another rule, and can pass by luck. So what is shown of a rule
// depends on the findings too. The credit does not.

import type { Finding } from "../checks/check.ts";
import { isEarned, type Mark } from "./marks.ts";

export type Shown = "right" | "wrong" | "unknown";

export function shownAs(mark: Mark, marks: Mark[], findings: Finding[]): Shown {
  if (mark.tried === 0 || mark.basis === "no guide") return "unknown";
  if (mark.basis === "whole") return isEarned(mark) ? "right" : "wrong";

  const isBlamed = findings.some(({ blames }) => blames?.includes(mark.id));
  if (isEarned(mark)) {
    // A fault of logic that could lie in any case may break this rule on cases that its group lacks.
    const ofLogic = findings.filter(({ kind }) => kind !== "format");
    const arePlaced = ofLogic.every(({ isVague, trait }) => !isVague || trait);
    const isProven = mark.basis === "every set" && arePlaced || explainAll(findings);
    return isProven && !isBlamed ? "right" : "unknown";
  }
  const isOnlyFailure = marks.every((other) =>
    other === mark || other.basis === "whole" || isEarned(other) && other.basis !== "one set"
  );
  // If the findings explain every answer and blame another rule, this one failed for that rule's sake.
  const blamesAnother = explainAll(findings) && findings.every(({ blames }) => blames?.length);
  return isBlamed || isOnlyFailure && !blamesAnother ? "wrong" : "unknown";
}

export function explainAll(findings: Finding[]): boolean {
  return findings.length > 0 && !findings.some(({ isVague }) => isVague);
}
