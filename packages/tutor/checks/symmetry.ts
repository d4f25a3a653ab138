// Wrong answers that no slip explains become right when the same question is asked in another way.

import { type Explanation, explanationOf } from "../evidence/explanation.ts";
import { sizeOf } from "../evidence/fresh.ts";
import { sharedTrait } from "../evidence/shared_trait.ts";
import { idOf, type Symmetry } from "../exercise/catalogue.ts";
import { best, sample } from "../exercise/lists.ts";
import { type Answer, isRight, isWrong } from "../reading/answer.ts";
import { LEAST_TRIALS } from "../reading/certainty.ts";
import type { Subject } from "../subject/subject.ts";
import type { Check, Finding } from "./check.ts";
import { findingFacts } from "./phrases/mod.ts";

export const symmetry: Check = {
  needs: ["reference", "steady", "answers", "these rules", "no wide cause"],
  rulesOut: ["no wide cause"],
  async run(subject, earlier) {
    const explanation = await explanationOf(subject);
    const { experiment, left, carried } = explanation;
    // One case that spoils the next may spoil its own second half too.
    if (carried) return [];
    const tried = sample(left, experiment.size, subject.random);
    const findings: Finding[] = [];
    for (const each of experiment.catalogue.symmetries) {
      const isTold = earlier.some(({ kind }) => kind === each.kind);
      if (!isTold) findings.push(...await breachOf(subject, explanation, each, tried));
    }
    return findings.sort((a, b) => b.wrong - a.wrong).slice(0, 1);
  },
};

async function breachOf(
  subject: Subject,
  { experiment, model, left }: Explanation,
  { variants, share, ...claim }: Symmetry,
  tried: Answer[],
): Promise<Finding[]> {
  const variantsOf = new Map(
    tried.map((answer) => [answer, variants(answer.case, subject.random)]),
  );
  const answers = await experiment.ask([...variantsOf.values()].flat());
  const isPlainlyRight = (answer: Answer): boolean =>
    isRight(answer) && model.meaning(answer.case) === answer.expected.meaning;
  const right = new Set(answers.filter(isPlainlyRight).map((answer) => answer.case));
  const changed = tried.filter((answer) => {
    const own = variantsOf.get(answer)!;
    return own.length > 0 && own.every((given) => right.has(given));
  });
  if (changed.length < Math.max(LEAST_TRIALS, share * tried.length)) return [];

  const smallest = best(changed, (answer) => -sizeOf(answer.case))!;
  const [shown] = await subject.ask([smallest.case, ...variantsOf.get(smallest)!]);
  if (!isWrong(shown)) return [];
  const trait = claim.kind === "carry-over"
    ? undefined
    : sharedTrait(experiment.catalogue, left, experiment.pool);
  const does = trait ? findingFacts.seenWhen(claim.does, trait.when) : claim.does;
  return [{
    ...claim,
    id: idOf(does),
    category: trait?.category,
    does,
    isVague: true,
    example: shown.run,
    wrong: changed.length,
    tried: tried.length,
  }];
}
