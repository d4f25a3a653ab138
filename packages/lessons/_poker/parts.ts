import type { Rank } from "@naipe/cards";
import type { Fact } from "@naipe/language/facts";
import type { Category } from "@naipe/poker-rules";
import type { Ranking } from "@naipe/solvers/_poker/fast/score";
import type { HandPart } from "./phrases/en.ts";
import { slipFacts } from "./phrases/mod.ts";

const CARDS: HandPart[] = ["card0", "card1", "card2", "card3", "card4"];

/** The names of what breaks ties in each category, in order. */
export const PARTS: Record<Category, HandPart[]> = {
  "high card": CARDS,
  "pair": ["pair", "side0", "side1", "side2"],
  "two pairs": ["higherPair", "lowerPair", "side"],
  "three of a kind": ["three", "side0", "lowerSide"],
  "straight": ["card0"],
  "flush": CARDS,
  "full house": ["three", "pair"],
  "four of a kind": ["four", "side"],
  "straight flush": ["card0"],
  "five of a kind": ["five"],
};

/** The ids of the marks for recognising a category, and for breaking its ties. */
export const markOf = (category: Category): string => category.replaceAll(" ", "-");
export const tieMarkOf = (category: Category): string => `${markOf(category)}-ties`;

export function tieRule(category: Category): Fact {
  return slipFacts.tieRule(
    slipFacts.category(category),
    PARTS[category].map((part) => slipFacts.part(part)),
  );
}

/** The rank of each of its category's parts. */
export function partsOf({ category, ranks }: Ranking): Rank[] {
  return PARTS[category] === CARDS ? ranks : [...new Set(ranks)].slice(0, PARTS[category].length);
}
