// What a program gets wrong in its words, in the cases where it has the meaning right.

import type { Claim, Slip } from "../exercise/catalogue.ts";
import { best, howMany } from "../exercise/lists.ts";
import type { Answered, Ask } from "../subject/ask.ts";
import type { Form } from "../subject/form.ts";
import { asDemanded } from "../verdict/comparison.ts";
import { sizeOf } from "./confirm.ts";
import type { Finding } from "./finding.ts";
import { findingFacts } from "./phrases/mod.ts";

const LEAST_CASES = 5;
const MUST_HOLD = 0.95;
const MOST_MISNAMED = 2;

const openingOf = (answer: string): string =>
  answer.toLowerCase().split(":")[0].replace(/[^a-z]/g, "");

/** Wrong logic gives wrong reasons too. So unless `isLogicRight`, only what it cannot cause is said. */
export async function wordingFindings(
  form: Form,
  ask: Ask,
  seen: Answered[],
  isLogicRight: boolean,
): Promise<Finding[]> {
  const { catalogue, checker } = form.tester.exam, { rule, choices } = form.reference.answers;
  const differs = (ours: string, theirs: string): boolean =>
    asDemanded(`${ours}\n`, `${theirs}\n`, checker).match === "different";
  const rightly = seen.filter(({ said, right }) => said === right);
  const misworded = new Set(rightly.filter(({ expected, got }) => differs(expected, got!)));
  if (misworded.size === 0) return [];

  const findings: Finding[] = [];
  async function add(claim: (example: Answered) => Claim, tried: Answered[]): Promise<void> {
    const wrong = tried.filter((each) => misworded.has(each));
    if (wrong.length === 0) return;
    const [alone] = await ask([best(wrong, (each) => -sizeOf(each.case))!.case]);
    if (alone.got === undefined || !differs(alone.expected, alone.got)) return;
    const { kind, category, takenFor, does, rule } = claim(alone);
    const evidence = { wrong: wrong.length, tried: tried.length, example: alone.run! };
    findings.push({ kind, category, takenFor, does, rule, ...evidence });
    for (const each of wrong) misworded.delete(each);
  }

  const holding: [Slip, Answered[]][] = [];
  for (const slip of form.ownWords ? [] : catalogue!.slips) {
    if (!slip.wording || !isLogicRight && slip.kind !== "format") continue;
    const model = catalogue!.model([slip]);
    const predicted = (each: Answered): string => model.lines(each.case).join("\n");
    const cameTrue = (each: Answered): boolean =>
      misworded.has(each) && predicted(each) !== each.expected &&
      !differs(predicted(each), each.got!) &&
      // A checker may let almost any reason pass for the one that is predicted.
      (!slip.takenFor || openingOf(predicted(each)) === openingOf(each.got!));
    if (!misworded.values().some(cameTrue)) continue;
    const telling = rightly.filter((each) => differs(each.expected, predicted(each)));
    if (howMany(telling, cameTrue) >= Math.max(LEAST_CASES, MUST_HOLD * telling.length)) {
      holding.push([slip, telling]);
    }
  }
  // Several wrong names of categories are more likely to have one cause.
  const misnamed = howMany(holding, ([{ takenFor }]) => takenFor);
  for (const [slip, telling] of holding) {
    if (!slip.takenFor || misnamed <= MOST_MISNAMED) await add(() => slip, telling);
  }

  const isAlways = (some: Answered[]): boolean =>
    some.length >= LEAST_CASES &&
    howMany(some, (each) => misworded.has(each)) >= 0.98 * some.length;
  const byGist = Map.groupBy(rightly, ({ right }) => choices ? right : "");
  const sure = isLogicRight ? rightly : [
    ...byGist.values().filter(isAlways),
    rightly.filter(({ got }) => form.ownWords?.(got!) && !form.reference.answers.finder([])(got!)),
  ].flat();
  if (findings.length === 0 && sure.some((each) => misworded.has(each))) {
    await add(
      ({ got, expected }) => ({
        kind: "format",
        does: findingFacts.ownWords(got!, expected),
        rule,
      }),
      [...new Set(sure)],
    );
  }
  return findings;
}
