import type { Rank } from "@naipe/cards";
import { ENGLISH } from "@naipe/language/grammar";
import type { Category } from "@naipe/poker-rules";
import { wheel } from "@naipe/solvers/_poker/phrases/wheel";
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

export type HandPart = keyof typeof PART_NAMES;

export const phrases = {
  category: (category: Category) => NAMES[category],
  part: (part: HandPart) => PART_NAMES[part],
  isWheel: (lowest: Rank) => `it is ${wheel(lowest)}`,
  hasGroup: "it repeats a rank",
  threeOverPair: (higher: boolean) =>
    `its three of a kind is ${higher ? "higher" : "lower"} than its pair`,
  oddSuitSorted: (card: string) => `only ${card} is of another suit`,
  oddSuitWritten: (place: number) => `only the card written in place ${place} is of another suit`,
  ofSuit: (symbol: string) => `its suit is ${symbol}`,
  unsorted: (rising: boolean) =>
    `its cards are not written in ${rising ? "rising" : "falling"} order`,
  allFromLowest: "compares all five cards from the lowest",
  groupsFirst: "compares repeated cards before higher ones",
  topCardOnly: "compares only the highest card",
  prefersLower: (parts: string[]) => `prefers the lower rank in ${all(parts)}`,
  ignores: (parts: string[]) => `ignores ${all(parts)}`,
  rankOrder: (lowest: Rank) => `the ranks rise from ${lowest} to 10, and then J, Q, K and A`,
  categoryOrder: (categories: string[]) =>
    `the category decides first, and from the weakest they are ${all(categories)}`,
  definition: (category: Category) => DEFINITIONS[category],
  beats: (better: string, worse: string) => `a hand with ${better} beats one with ${worse}`,
  wheelRule: (counts: boolean, lowest: Rank): string =>
    counts
      ? `${wheel(lowest)} is the lowest straight, and its top card is the ${lowest + 3}`
      : `the ace is only high, so ${wheel(lowest)} is no straight`,
  wrapRule: (lowest: Rank) => `no straight has both a king and a ${lowest}`,
  writingRule: "the order in which cards are written never matters",
  confusesRanks: (ranks: Rank[]) =>
    `The program does not tell ${all(ranks.map((rank) => letters([rank])))} apart`,
  swapsRanks: (low: Rank, high: Rank) =>
    `The program swaps the ranks ${letters([low])} and ${letters([high])}, so that ${
      letters([low])
    } beats ${letters([high])}`,
  ranksAtEnd: (rank: Rank, isTop: boolean) =>
    `The program counts ${letters([rank])} as the ${isTop ? "highest" : "lowest"} rank`,
  ranksByLetter: "The program orders the ranks as text, so that A is below J, and K is below Q",
  ordersRanks: (ranks: Rank[]) =>
    `The program puts the highest ranks in this order, from the weakest: ${letters(ranks)}`,
  misses: (category: string, takenFor?: string, when?: string) =>
    `The program does not recognise ${category}${when ?? ""}${
      takenFor ? `: it treats the hand as ${takenFor}` : ""
    }`,
  missesAll: (categories: string[]) =>
    `The program does not recognise ${any(categories)}${
      categories.length > 2 ? ", so it may be unfinished" : ""
    }`,
  promotes: (category: string, takenFor: string, when?: string) =>
    `The program treats ${category} as ${takenFor}${when ?? ""}`,
  overrates: (category: string, when?: string) =>
    `The program treats ${category} as a better category${when ?? ""}`,
  invents: (category: string, when: string) => `The program counts a hand as ${category}${when}`,
  flushHidesGroups:
    "The program treats every hand of one suit as a flush, even if its repeated cards make a better category",
  overlooksEnd: (isTop: boolean) =>
    `The program misses repeated cards when they are the ${
      isTop ? "highest" : "lowest"
    } cards of the hand`,
  overlooksRank: (rank: Rank) =>
    `The program leaves out the rank ${letters([rank])} when it looks for repeated cards`,
  cardByCard:
    "The program compares the hands card by card, and sees no category such as a pair or a flush",
  onlyTopCard:
    "The program compares only the highest card of each hand, and sees no category such as a pair or a flush",
  addsUpRanks:
    "The program just adds up the ranks of each hand, and sees no category such as a pair or a flush",
  when: (condition: string) => ` when ${condition}`,
  exceptWhen: (condition: string) => `, except when ${condition}`,
  wraps: (lowest: Rank) => `it goes round the ace, as Q-K-A-${lowest}-${lowest + 1} does`,
  spansFour: "its highest rank is four above its lowest, even if a rank is repeated",
  groupAbove: "its repeated cards are higher than its other cards",
  groupBelow: "its repeated cards are lower than its other cards",
  groupBetween: "its repeated cards are not all above, or all below, its other cards",
  sidesAbove: (count: number) =>
    `it has exactly ${counted(count, "side card")} above its repeated cards`,
  fourSuited: "only four of its cards are of one suit",
  onlyGap: (card: string, next: string) =>
    `its ranks are in a row everywhere but between ${card} and ${next}`,
  fourInRow: "only four of its ranks are in a row",
  noGap: "its ranks have no gap, even if some are repeated",
  holdsRank: (rank: Rank) => `it has a card of rank ${letters([rank])}`,
  holdsLetter: "it has a card above 9",
  toppedBy: (rank: Rank) => `its highest card is ${letters([rank])}`,
  between: (categories: string[], does: string) =>
    `When both hands have ${any(categories) || "the same category"}, the program ${does}`,
  alwaysTies: "treats them as equal, whatever their ranks are",
  prefersWeaker: "prefers the weaker hand",
  ignoresSides: "ignores the side cards, which are those that are not repeated",
  highCardFirst: "compares the highest cards first, and not the repeated cards",
  wheelByAce: (lowest: Rank) => `counts the ace as the highest card of ${wheel(lowest)}`,
  fromLowest: "starts from the lowest of the cards that are not repeated",
  asWritten: "does not sort the cards that are not repeated before it compares them",
  allAsWritten: "compares the cards in the order of the input, without sorting them",
  bySum: "adds up the cards that are not repeated, and compares the sums",
  allBySum: "adds up all five cards, and compares the sums",
  oneSideOnly:
    "compares only the highest of the cards that are not repeated, and ignores those below it",
  thenTopCard: "compares any repeated cards, and after them only the highest card of the hand",
  skipsLastCard: "compares four of the five cards, and ignores the last",
  skipsLowestCard: "ignores the lowest card, unless it is repeated",
  skipsHighestCard: "ignores the highest card, unless it is repeated",
  stopsAfter: (count: number) =>
    `compares only the first ${
      count === 1 ? "rank" : `${count} ranks`
    } that should decide, and ignores the others`,
  comparesEarly: (early: string, late: string) => `compares ${early} before ${late}`,
  onlyHigherPairFirst:
    "compares the higher pair, and then the highest cards, and not the lower pair",
  dependsOnWriting: "The program's answer changes when the same cards are written in another order",
  areEqual: "the two hands are equal",
  sameCategory: "both hands have the same category",
  sameGroups: "both hands have the same category and repeat the same rank",
  bothHave: (category: string) => `both hands have ${category}`,
  oneHas: (category: string) => `a hand has ${category}`,
  meets: (category: string, other: string) => `one hand has ${category} and the other has ${other}`,
  oneIsWheel: (lowest: Rank) => `a hand is ${wheel(lowest)}`,
  oneIsInRow: "a hand has five ranks in a row",
  oneIsSuited: "a hand is all of one suit",
  oneHasGroup: "a hand repeats a rank",
  oneHolds: (ranks: Rank[]) =>
    `a hand has a card of rank ${any(ranks.map((rank) => letters([rank])))}`,
  recognises: (category: string) =>
    `a hand with ${category} is recognised, and beats the categories below it`,
  withRanks: (rule: string, low: Rank, high: Rank) =>
    `${rule} (tested with cards from ${letters([low])} to ${letters([high])})`,
  aceRule: (wheel: string, wrap: string) =>
    `${wheel}; 10-J-Q-K-A is the highest straight, and ${wrap}`,
  allFiveRule: "a hand that is nearly a straight or a flush is not one",
  suitedGroupsRule:
    "a hand of one suit may repeat a rank, and it counts as the best category that it fits",
  anyRankRule: "cards of any rank can make a pair, three of a kind or four of a kind",
  anyTieRule:
    "the cards that make the category decide first, and then all the other cards, from the highest",
  tieRule: (category: string, parts: string[]) =>
    `when both hands have ${category}, ${
      parts.length === 5
        ? "the cards decide one by one, from the highest"
        : [`${parts[0]} decides`, ...parts.slice(1)].join(", then ")
    }`,
  fromLeastImportant:
    "compares the cards in reverse order, so that the least important one decides first",
  sortsAsText:
    "The program sorts the ranks as if their numbers were text, so that 10, J, Q, K and A come below the other ranks",
  putsAbove: (category: string, other: string) => `The program puts ${category} above ${other}`,
  merges: (worse: string, better: string) =>
    `The program treats ${worse} and ${better} as the same category`,
  isSuited: "all its cards are of one suit",
  missesSide: (places: string[]) => `ignores the side card when it is ${any(places)}`,
  packsDecimal:
    "The program joins the ranks into one number as if each were a decimal digit, but ranks go up to 14, so a later card can outweigh an earlier one",
  decides: (both: string, part: string) => `${both} and ${part} should decide`,
  bestCategoryRule: "a hand that fits several categories counts as the best of them",
  sideCardsRule: "the side cards of a hand, or kickers, are those whose rank it does not repeat",
  suitsRule: "no suit is better than another, so suits never break a tie",
  stillCounts: (category: string) => `The program still counts ${category} as a category`,
  keepsOrder: "The program has the categories of the original problem, in that problem's order",
  leftOutRule: (category: string) =>
    `${category} is no category in this exercise, so such a hand counts as the best other one that it fits`,
  fiveAsFourRule: "five cards of one rank count as four of a kind, and the fifth is its side card",
  noFifthCard:
    "When all five cards have one rank, the program does not count the fifth as a side card",
  differ: (both: string) => `${both} but are not equal`,
};

export type Phrases = typeof phrases;
