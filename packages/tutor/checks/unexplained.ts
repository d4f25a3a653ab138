// What can still be said, truly, of the wrong answers that nothing else explains. It quotes no rule.

import { exampleAmong } from "../evidence/experiment.ts";
import { explanationOf, isUnexplained } from "../evidence/explanation.ts";
import { sharedTrait } from "../evidence/shared_trait.ts";
import { idOf } from "../exercise/catalogue.ts";
import { howMany } from "../exercise/lists.ts";
import { shrink } from "../subject/shrink.ts";
import type { TestRun } from "../verdict/test_run.ts";
import type { Check } from "./check.ts";
import { findingFacts } from "./phrases/mod.ts";

export const unexplained: Check = {
  needs: ["reference", "steady", "answers", "these rules", "no wide cause"],
  async run(subject, earlier) {
    const told = earlier.flatMap(({ trait }) => trait ?? []);
    const { experiment, seen, model, ...explanation } = await explanationOf(subject);
    const left = explanation.left.filter((answer) =>
      !told.some((trait) => trait.holds(answer.case))
    );
    const start = await exampleAmong(subject, left);
    if (!start) return [];

    const alike = (run: TestRun): boolean =>
      subject.answersIn(run).some((answer) => isUnexplained(model, answer));
    const { smallest: example } = await shrink(subject, start, alike);
    const shared = sharedTrait(experiment.catalogue, left, seen.map((answer) => answer.case));
    const trait = shared?.holds(example.test.items!()) ? shared : undefined;
    const isOther = earlier.some(({ kind }) => kind !== "format");
    return [{
      id: trait ? `unexplained-when-${idOf(trait.when)}` : "unexplained",
      kind: "unexplained",
      category: trait?.category,
      does: findingFacts.unexplained(isOther, trait?.when),
      isVague: true,
      example,
      wrong: left.length,
      tried: trait ? howMany(seen, (answer) => trait.holds(answer.case)) : seen.length,
    }];
  },
};
