import type { Rank } from "@naipe/cards";
import { ENGLISH } from "@naipe/language/grammar";
import type { Category } from "@naipe/poker-rules";
import { letters } from "@naipe/table/phrases/vocabulary";

const { all, any, counted } = ENGLISH;

const NAMES = {
  "high card": "high card",
  "pair": "a pair",
  "two pairs": "two pairs",
  "three of a kind": "three of a kind",
  "straight": "a straight",
  "flush": "a flush",
  "full house": "a full house",
  "four of a kind": "four of a kind",
  "straight flush": "a straight flush",
  "five of a kind": "five of a kind",
};

const DEFINITIONS = {
  "high card": "high card is a hand that fits no other category",
  "pair": "a pair is two cards of one rank",
  "two pairs": "two pairs are two cards of one rank and two of another",
  "three of a kind": "three of a kind is three cards of one rank",
  "straight": "a straight is five different ranks in a row",
  "flush": "a flush is five cards of one suit",
  "full house": "a full house is three cards of one rank and two of another",
  "four of a kind": "four of a kind is four cards of one rank",
  "straight flush": "a straight flush is five ranks in a row, all five of one suit",
  "five of a kind": "five of a kind is five cards of one rank",
};

const PART_NAMES = {
  "card0": "the highest card",
  "card1": "the second highest card",
  "card2": "the middle card",
  "card3": "the second lowest card",
  "card4": "the lowest card",
  "pair": "the pair",
  "three": "the three of a kind",
  "four": "the four of a kind",
  "five": "the five of a kind",
  "higherPair": "the higher pair",
  "lowerPair": "the lower pair",
  "side": "the side card",
  "side0": "the highest side card",
  "side1": "the middle side card",
  "side2": "the lowest side card",
  "lowerSide": "the lower side card",
};

export type Part = keyof typeof PART_NAMES;

export const phrases = {
  category: (category: Category) => NAMES[category],
  part: (part: Part) => PART_NAMES[part],
  misplacesRanks: (ranks: Rank[], low: Rank, high: Rank) =>
    `The program gives ${
      all(ranks.map((rank) => letters([rank])))
    } the wrong place among the ranks, so that ${letters([high])} does not beat ${letters([low])}`,
  takesFor: (categories: string[], other: string) =>
    `The program takes ${any(categories)} for ${other}`,
  putsPast: (categories: string[], above: boolean, other: string) =>
    `The program puts ${any(categories)} ${above ? "above" : "below"} ${other}`,
  misranks: (categories: string[], high: boolean) =>
    `The program ${high ? "overrates" : "misses"} ${any(categories)}`,
  mixesCategories: "The program is often wrong between hands of different categories",
  ignoresCategories: "The program compares hands card by card, whatever their categories",
  wrongBetween: (first: string, second: string) =>
    `The program is sometimes wrong between ${first} and ${second}`,
  when: (conditions: string[]) => `when ${conditions.join(", or ")}`,
  inSomeHands: "in some hands",
  inSomeWritings: "when its cards are written in certain orders",
  isWheel: "it is A-2-3-4-5",
  wraps: "it wraps around the ace, as Q-K-A-2-3 does",
  spansFour: "its highest and lowest ranks are four apart",
  isSuited: "it is all of one suit",
  hasGroup: "it repeats a rank",
  groupAbove: "its repeated cards outrank the rest",
  groupBelow: "its repeated cards are lower than the rest",
  groupBetween: "its repeated cards are neither all above nor all below the rest",
  sidesAbove: (count: number) =>
    `it has just ${counted(count, "side card")} above its repeated ones`,
  threeOverPair: (higher: boolean) =>
    `its three of a kind is ${higher ? "higher" : "lower"} than its pair`,
  fourSuited: "four of its cards are of one suit",
  oddSuitSorted: (card: string) => `only ${card} is of another suit`,
  oddSuitWritten: (place: number) => `only the card written in place ${place} is of another suit`,
  onlyGap: (card: string) => `its ranks are in a row but for the step below ${card}`,
  groupOf: (rank: Rank) => `it repeats the ${letters([rank])}`,
  holdsRank: (rank: Rank) => `it holds the rank ${letters([rank])}`,
  toppedBy: (rank: Rank) => `the ${letters([rank])} leads it`,
  ofSuit: (symbol: string) => `its suit is ${symbol}`,
  unsorted: (rising: boolean) =>
    `its cards are not written in ${rising ? "rising" : "falling"} order`,
  between: (categories: string[], does: string) =>
    `When both hands have ${any(categories)}, the program ${does}`,
  alwaysTies: "takes them for equal, whatever their ranks",
  prefersWeaker: "prefers the weaker",
  ignoresSides: "ignores the side cards",
  highCardFirst: "compares them from the highest card, and not from the repeated ones",
  wheelByAce: "ranks A-2-3-4-5 by its ace",
  fromLowest: "compares the side cards from the lowest",
  allFromLowest: "compares all five cards from the lowest",
  groupsFirst: "compares repeated cards before higher ones",
  asWritten: "compares the side cards in the order in which they are written",
  bySum: "adds up the side cards, and compares the sums",
  topCardOnly: "compares only the highest card",
  prefersLower: (parts: string[]) => `prefers the lower rank in ${all(parts)}`,
  ignores: (parts: string[]) => `ignores ${all(parts)}`,
  comparesInOrder: (parts: string[], only: boolean) =>
    `compares ${parts[0]} first, then ${parts.slice(1).join(", then ")}${
      only ? ", and nothing else" : ""
    }`,
  dependsOnWriting: "answers differently when their cards are written in another order",
  breaksTrueTies: "prefers one although their ranks are the same",
  wrongWhenDecidedBy: (parts: string[]) => `goes wrong where ${any(parts)} should decide`,
  sometimesWrong: "is sometimes wrong",
  rankOrder: "the ranks rise from 2 to 10, and then J, Q, K and A",
  categoryOrder: (categories: string[]) =>
    `the category decides first, and from the weakest they are ${all(categories)}`,
  definition: (category: Category) => DEFINITIONS[category],
  beats: (better: string, worse: string) => `${better} beats ${worse}`,
  bestFitRule: "a hand counts as the best category that it fits",
  wheelRule: (counts: boolean): string =>
    counts
      ? "A-2-3-4-5 is the lowest straight, and its top card is the 5"
      : "the ace is only high, so A-2-3-4-5 is no straight",
  wrapRule: "no straight has both a king and a two",
  writingRule: "the order in which cards are written never matters",
  tieRule: (category: string, parts: string[]) =>
    `with ${category}, ${
      parts.length === 5
        ? "the cards decide one by one from the highest, repeated or not"
        : [`${parts[0]} decides`, ...parts.slice(1)].join(", then ")
    }; suits never do`,
  confusesRanks: (ranks: Rank[]) =>
    `The program does not tell ${all(ranks.map((rank) => letters([rank])))} apart`,
  stopsAfter: (count: number) => `compares ${counted(count, "rank")} and then stops`,
  notAlways: ", though not always",
  misranksOne: (when: string) => `misranks a hand ${when}`,
  recognises: (category: string) => `${category} is recognised, and put in its place`,
  crashesOn: (categories: string[]) => `The program crashes on hands that have ${any(categories)}`,
};

export type Phrases = typeof phrases;
