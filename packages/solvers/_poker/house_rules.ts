import { parseCards } from "@naipe/cards/core";
import { type Category, categoryOf, evaluator, type Rules } from "@naipe/poker-rules/hands";
import type { HouseRules } from "../contract/problem.ts";
import type { Setting } from "../contract/setting.ts";
import { EXAMPLES } from "./examples.ts";
import { deckFacts } from "./phrases/mod.ts";

/** The deck of 32 cards. A smaller one has too few ranks to test each rule apart from the others. */
const HIGHEST_LOWEST_RANK = 7;
/** Without any other, it would be anyone's guess which repeated cards break a tie. */
const MAY_BE_LEFT_OUT = /straight|flush|five/;

export function readRules(original: Rules, setting?: Setting): HouseRules {
  const { wheel, lowestRank, categories } =
    setting?.entries(["wheel", "lowestRank", "categories"]) ?? {};
  const changes = {
    ...wheel && { wheel: wheel.isOn() },
    ...lowestRank && { lowestRank: lowestRank.number(2, HIGHEST_LOWEST_RANK, 1) },
    ...categories && { categories: readCategories(categories, original) },
  };
  const ids = (changes.categories ?? original.categories).map((each) => each.replaceAll(" ", "-"));
  const groupIds = [
    ...ids.slice(1),
    ...ids.map((id) => `${id}-ties`),
    ...["ranks", "ace", "near-misses", "card-order", "house-rules"],
    ...original.decks > 1 ? ["names", "suited-groups"] : ["equal-hands"],
  ];
  return { changes, groupIds };
}

function readCategories(setting: Setting, original: Rules): Category[] {
  const categories = setting.listOf(original.categories);
  const twice = categories.find((each, i) => categories.indexOf(each) < i);
  if (twice) throw setting.error(deckFacts.listedTwice(twice));
  const isNeeded = (each: Category): boolean =>
    !MAY_BE_LEFT_OUT.test(each) ||
    /^(straight|flush)$/.test(each) && categories.includes("straight flush");
  const missing = original.categories.find((each) => isNeeded(each) && !categories.includes(each));
  if (missing) throw setting.error(deckFacts.notListed(missing));

  const rules = { ...original, categories }, { five } = evaluator(rules);
  for (const category of categories) {
    const [a, b, c, d, e] = parseCards(EXAMPLES[category]);
    const countsAs = categoryOf(five(a, b, c, d, e), rules);
    if (countsAs !== category) throw setting.error(deckFacts.neverCounts(category, countsAs));
  }
  return categories;
}
