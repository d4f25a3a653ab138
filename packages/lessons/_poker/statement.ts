// The rules of a poker in words.

import { parseCards } from "@naipe/cards";
import { type Fact, joined } from "@naipe/language/facts";
import type { Category, Rules } from "@naipe/poker-rules";
import { EXAMPLES } from "@naipe/solvers/_poker/examples";
import { statementCards } from "@naipe/solvers/_poker/read";
import { markOf, tieRule } from "./parts.ts";
import { slipFacts } from "./phrases/mod.ts";

export const orderRule = ({ categories }: Rules): Fact =>
  slipFacts.categoryOrder(categories.map((each) => slipFacts.category(each)));

export const leftOutRule = (category: Category): Fact =>
  category === "five of a kind"
    ? slipFacts.fiveAsFourRule()
    : slipFacts.leftOutRule(slipFacts.category(category));

const leftOutRules = ({ categories }: Rules, original: Rules): Fact[] =>
  original.categories.filter((each) => !categories.includes(each)).map(leftOutRule);

export const aceRules = ({ categories, wheel, lowestRank }: Rules): Fact[] =>
  categories.includes("straight")
    ? [slipFacts.aceRule(slipFacts.wheelRule(wheel, lowestRank), slipFacts.wrapRule(lowestRank))]
    : [];

export function rankingRules(rules: Rules, original: Rules, ten: "T" | "10"): Fact[] {
  return [
    slipFacts.rankOrder(rules.lowestRank),
    orderRule(rules),
    slipFacts.bestCategoryRule(),
    ...rules.categories.map((each) => {
      const example = `\`${statementCards(parseCards(EXAMPLES[each]), ten)}\``;
      return joined`${slipFacts.definition(each)} (${example}); ${tieRule(each)}`;
    }),
    ...leftOutRules(rules, original),
    ...aceRules(rules),
    slipFacts.sideCardsRule(),
    slipFacts.suitsRule(),
    slipFacts.writingRule(),
  ];
}

/** Those that make some duel end otherwise than under the original rules. */
export function changedRules(rules: Rules, original: Rules): Fact[] {
  const hasOwnWheel = rules.wheel !== original.wheel ||
    rules.wheel && rules.lowestRank !== original.lowestRank;
  return [
    ...`${rules.categories}` === `${original.categories}` ? [] : [orderRule(rules)],
    ...leftOutRules(rules, original),
    ...hasOwnWheel && rules.categories.includes("straight")
      ? [slipFacts.wheelRule(rules.wheel, rules.lowestRank)]
      : [],
  ];
}

/** The marks of those rules. */
export function changedMarks(rules: Rules, original: Rules): string[] {
  const below = ({ categories }: Rules, category: Category): string =>
    `${categories.slice(0, categories.indexOf(category)).toSorted()}`;
  const moved = rules.categories.filter((each) => below(rules, each) !== below(original, each));
  const hasOwnWheel = rules.wheel !== original.wheel ||
    rules.wheel && rules.lowestRank !== original.lowestRank;
  return ["house-rules", ...moved.map(markOf), ...hasOwnWheel ? ["ace"] : []];
}
