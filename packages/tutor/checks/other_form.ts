// The program had to be reached through an adapter, since it is not in the form that was asked for.

import { failureOf } from "../subject/failure.ts";
import type { Subject } from "../subject/subject.ts";
import { alwaysStops } from "./always_stops.ts";
import type { Check, Finding } from "./check.ts";

export const otherForm: Check = {
  needs: [],
  async run({ adapter, withoutAdapter }) {
    const example = withoutAdapter && (await failureOf(withoutAdapter))?.smallest;
    if (!adapter.form || !example) return [];
    const ofMain = adapter.isCall ? await faultOfMain(withoutAdapter) : [];
    const finding: Finding = {
      ...adapter.form,
      kind: "format",
      blames: adapter.takesOneCase ? ["form", "long-inputs"] : ["form"],
      isVague: adapter.mayBeHelper,
      example,
      wrong: 1,
      tried: 1,
    };
    // A main that goes wrong may well have tried to read and print as it should.
    const mayHaveTried = adapter.isCall && (example.ending || example.got.trim());
    return [...ofMain, mayHaveTried ? { ...finding, rule: undefined } : finding];
  },
};

/** No call can show it. It is told only with its line, since a program that has no main fails too. */
async function faultOfMain(withoutAdapter: Subject): Promise<Finding[]> {
  const findings =
    await withoutAdapter.budget.within(1 / 2, () => alwaysStops.run(withoutAdapter, [])) ?? [];
  return findings.filter(({ misstep }) => misstep);
}
