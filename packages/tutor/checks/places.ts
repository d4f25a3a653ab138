// No slip says how the program goes wrong, but its wrong answers are in the cases that one rule decides.

import { exampleAmong } from "../evidence/experiment.ts";
import { explanationOf } from "../evidence/explanation.ts";
import { idOf } from "../exercise/catalogue.ts";
import { howMany } from "../exercise/lists.ts";
import { LEAST_TRIALS } from "../reading/certainty.ts";
import type { Check, Finding } from "./check.ts";
import { findingFacts } from "./phrases/mod.ts";

/** A fault in more places than this is likely to have its cause in none of them. */
const MOST_PLACES = 3;

export const places: Check = {
  needs: ["reference", "steady", "answers", "these rules", "no wide cause"],
  async run(subject) {
    const { experiment, seen, left } = await explanationOf(subject);
    const traits = experiment.catalogue.traits.filter(({ rule }) => rule);
    const byPlace = Map.groupBy(left, (answer) => traits.find((trait) => trait.holds(answer.case)));
    // A wrong answer elsewhere may have the same cause, which is then in none of these rules.
    if (byPlace.has(undefined) || byPlace.size > MOST_PLACES) return [];

    const findings: Finding[] = [];
    for (const [trait, wrong] of byPlace) {
      const example = wrong.length >= LEAST_TRIALS && await exampleAmong(subject, wrong);
      if (!trait || !example) continue;
      findings.push({
        id: `wrong-when-${idOf(trait.when)}`,
        kind: "tie-break",
        category: trait.category,
        does: findingFacts.wrongWhen(trait.when),
        rule: trait.rule,
        blames: trait.blames,
        isVague: true,
        trait,
        example,
        wrong: wrong.length,
        tried: howMany(seen, (answer) => trait.holds(answer.case)),
      });
    }
    return findings;
  },
};
