// What can still be said, truly, of the wrong answers that no slip explains.

import type { Catalogue, Model, Trait } from "../exercise/catalogue.ts";
import { best, howMany, sample } from "../exercise/lists.ts";
import type { Case } from "../exercise/reference.ts";
import { type Answered, answersIn, type Ask } from "../subject/ask.ts";
import { type Form, readRun } from "../subject/form.ts";
import type { TestRun } from "../verdict/tester.ts";
import { exampleAmong, type Experiment, isWrong, sizeOf } from "./confirm.ts";
import { type Examined, isUnexplained } from "./explain.ts";
import type { Finding } from "./finding.ts";
import { findingFacts } from "./phrases/mod.ts";
import { shrink } from "./shrink.ts";

const SHRINK_RUNS = 40;
const LEAST_CASES = 3;

/** The rarest trait that all the wrong cases have, if most others lack it. A category says most. */
function sharedTrait({ traits }: Catalogue, wrong: Answered[], all: Case[]): Trait | undefined {
  const shared = traits.filter(({ holds }) =>
    wrong.length >= LEAST_CASES && wrong.every((each) => holds(each.case))
  );
  const rarest = best(shared, ({ holds, category }) => -howMany(all, holds) / (category ? 3 : 1));
  return rarest && howMany(all, rarest.holds) < 0.6 * all.length ? rarest : undefined;
}

/** Whether the program gets those cases right when the same question is asked in another way. */
export async function symmetryFindings(
  { catalogue, random, ask, pool, size }: Experiment,
  model: Model,
  left: Answered[],
  askTogether: Ask,
): Promise<Finding[]> {
  const findings: Finding[] = [], tried = sample(left, size, random);
  for (const { variants, share, ...claim } of left.length > 0 ? catalogue.symmetries : []) {
    const others = tried.map((each) => variants(each.case, random));
    const asRight = new Set(
      (await ask(others.flat())).filter(({ said, right, case: given }) =>
        said === right && model.meaning(given) === right
      ).map((each) => each.case),
    );
    const changed = tried.filter((_, i) =>
      others[i].length > 0 && others[i].every((each) => asRight.has(each))
    );
    if (changed.length < Math.max(LEAST_CASES, share * tried.length)) continue;

    const shown = best(changed, (each) => -sizeOf(each.case))!;
    const [first] = await askTogether([shown.case, ...others[tried.indexOf(shown)]]);
    const trait = claim.kind === "carry-over" ? undefined : sharedTrait(catalogue, left, pool);
    if (!isWrong(first)) continue;
    findings.push({
      ...claim,
      category: trait?.category,
      does: trait ? findingFacts.seenWhen(claim.does, trait.when) : claim.does,
      wrong: changed.length,
      tried: tried.length,
      example: first.run!,
    });
  }
  return findings.sort((a, b) => b.wrong - a.wrong).slice(0, 1);
}

/** It quotes no rule. `isOther` says that a finding comes before it. */
export async function unexplainedFindings(
  form: Form,
  ask: Ask,
  { seen, left, model }: Examined,
  isOther: boolean,
): Promise<Finding[]> {
  const start = await exampleAmong(left, ask);
  if (!start) return [];
  function alike(run: TestRun): boolean {
    const read = readRun(form, run);
    return isUnexplained(model, answersIn(form, [read.items], run.test, read)[0]);
  }
  const { smallest } = await shrink(form.tester, start, alike, SHRINK_RUNS);
  const shared = sharedTrait(form.tester.exam.catalogue!, left, seen.map((each) => each.case));
  const trait = shared?.holds(smallest.test.items!()) ? shared : undefined;
  return [{
    kind: "unexplained",
    category: trait?.category,
    does: findingFacts.unexplained(isOther, trait?.when),
    wrong: left.length,
    tried: trait ? howMany(seen, (each) => trait.holds(each.case)) : seen.length,
    example: smallest,
  }];
}
