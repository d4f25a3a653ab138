// Under house rules: slips that keep the original problem's categories.

import type { Fact } from "@naipe/language/facts";
import type { Category, Rules } from "@naipe/poker-rules";
import { handReader } from "../hand.ts";
import { slipFacts } from "../phrases/mod.ts";
import { changedMarks, leftOutRule, orderRule } from "../statement.ts";
import type { RankingSlip } from "./ranker.ts";

export function originalSlips(rules: Rules, original: Rules): RankingSlip[] {
  if (`${rules.categories}` === `${original.categories}`) return [];
  function slip(categories: readonly Category[], does: Fact, rule: Fact): RankingSlip {
    const other = { ...rules, categories };
    return {
      kind: "category",
      does,
      rule,
      blames: changedMarks(rules, other),
      change: { under: { rules: other, read: handReader(other) } },
    };
  }
  const kept = original.categories.flatMap((category, level) => {
    if (rules.categories.includes(category)) return [];
    const below = original.categories.slice(0, level).findLast((each) =>
      rules.categories.includes(each)
    )!;
    const categories = rules.categories.toSpliced(rules.categories.indexOf(below) + 1, 0, category);
    return [{
      ...slip(
        categories,
        slipFacts.stillCounts(slipFacts.category(category)),
        leftOutRule(category),
      ),
      category,
    }];
  });
  const fifthCard: RankingSlip = {
    kind: "tie-break",
    category: "four of a kind",
    does: slipFacts.noFifthCard(),
    rule: slipFacts.fiveAsFourRule(),
    blames: ["house-rules"],
    change: { keys: { "four of a kind": ({ ranks }) => [...new Set(ranks), 0] } },
  };
  return [...kept, fifthCard, slip(original.categories, slipFacts.keepsOrder(), orderRule(rules))];
}
