// A test that the otherwise right programs all fail alike is more likely wrong than they are.

import type { Report, SuspectTest } from "@naipe/tutor/report/report";

/** One program may be wrong in any way. */
const LEAST_ALIKE = 2;

export function suspectTests(reports: Report[]): SuspectTest[] {
  const tried = reports.filter(({ tests }) => tests && tests.passed > 0);
  const mostPassed = tried.reduce((most, { tests }) => Math.max(most, tests!.passed), 0);
  const best = tried.filter(({ tests }) => tests!.passed === mostPassed);
  const { failures = [] } = best[0]?.tests ?? {};
  // Programs that fail most tests are not otherwise right.
  if (failures.length > mostPassed) return [];

  return failures.flatMap(({ name, fault }) => {
    const failsAlike = ({ tests }: Report): boolean =>
      tests!.failures.some((other) => other.name === name && other.fault === fault);
    const alike = tried.filter(failsAlike);
    return best.every(failsAlike) && alike.length >= LEAST_ALIKE
      ? [{ name, fault, reports: alike }]
      : [];
  });
}
