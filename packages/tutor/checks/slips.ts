// The slips of the catalogue that predict the program's answers.

import { exampleAmong } from "../evidence/experiment.ts";
import { explanationOf } from "../evidence/explanation.ts";
import { idOf } from "../exercise/catalogue.ts";
import { isWrong } from "../reading/answer.ts";
import type { Check, Finding } from "./check.ts";

export const slips: Check = {
  needs: ["reference", "steady", "answers", "these rules"],
  async run(subject) {
    const { predictions } = await explanationOf(subject);
    const findings: Finding[] = [];
    for (const family of Map.groupBy(predictions, ({ slip }) => slip.together ?? slip).values()) {
      const members = family.map(({ slip }) => slip);
      const tried = family.flatMap(({ telling }) => telling);
      const wrong = tried.filter(isWrong);
      const example = await exampleAmong(subject, wrong);
      if (!example) continue;
      const claim = members.length > 1 ? members[0].together!(members) : family[0].claim;
      const { kind, category, takenFor, does, rule, id = idOf(does) } = claim;
      findings.push({
        id,
        kind,
        category,
        takenFor,
        does,
        rule,
        blames: members.flatMap(({ blames = [] }) => blames),
        slips: members,
        example,
        wrong: wrong.length,
        tried: tried.length,
      });
    }
    return findings;
  },
};
