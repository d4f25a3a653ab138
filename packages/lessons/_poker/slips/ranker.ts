// How a program with some slips ranks hands. With none, a test holds it equal to the library.

import { ACE, type Card, card, type Rank, rankOf, suitOf } from "@naipe/cards";
import type { Category, Rules } from "@naipe/poker-rules";
import type { Ranking } from "@naipe/solvers/_poker/fast/score";
import type { Slip } from "@naipe/tutor/exercise/catalogue";
import type { Hand } from "../hand.ts";

type HandTest = (hand: Hand) => boolean | undefined;

/** What a slip changes. A function that gives nothing leaves that hand as it is. */
export interface RankingChange {
  /** Other rules to start from, with their reader. */
  under?: { rules: Rules; read(cards: Card[]): Hand };
  /** The order of the categories when hands are compared. */
  reorders?(order: readonly Category[]): readonly Category[];
  /** Ranks that are taken for others, and what ranks are worth when they are compared. */
  readAs?: Record<Rank, Rank>;
  worth?: Record<Rank, number>;
  /** What ranks count as when a hand is sorted, and only then. */
  sortedAs?: Record<Rank, number>;
  inRow?: HandTest;
  suited?: HandTest;
  misreads?(hand: Hand, category: Category): Category | undefined;
  /** Hands of this category are misread, and yet have a sure place among the others. */
  merged?: Category;
  keys?: Partial<Record<Category, Key>>;
  /** The whole ranking, where no category is seen. */
  blindly?: Key;
  /** One number that stands for the category's level and the key. */
  packed?(level: number, key: number[]): number;
}

export interface RankingSlip<Change = RankingChange> extends Slip<Change> {
  /** Its sentence is about any two hands that share one of these categories, or about any two at all. */
  about?: readonly Category[] | "all";
}

/** A hand as the program sees it. `written` are its ranks in the order of the input. */
export interface Seen extends Ranking {
  written: Rank[];
}

/** What hands of one category are compared by. */
export type Key = (hand: Seen) => number[];

export interface Ranked extends Seen {
  level: number;
  key: number[];
  /** It is taken for a category whose parts it lacks, so its place there is anyone's guess. */
  isUnsure: boolean;
}

/** 1 if the first is the better, -1 the second, and 0 neither. */
export function compareRanked(a: Ranked, b: Ranked): number {
  let order = a.level - b.level;
  for (let i = 0; order === 0 && i < a.key.length; i++) order = a.key[i] - (b.key[i] ?? 0);
  return Math.sign(order);
}

export function isOpen(a: Ranked, b: Ranked): boolean {
  return a.level === b.level && (a.isUnsure || b.isUnsure);
}

export function ranker(
  right: Rules,
  readRightly: (cards: Card[]) => Hand,
  changes: RankingChange[],
): (cards: Card[]) => Ranked {
  const { under, readAs, worth, sortedAs, blindly, packed }: RankingChange = Object.assign(
    {},
    ...changes,
  );
  const { rules, read } = under ?? { rules: right, read: readRightly };
  const categories = changes.reduce(
    (order, { reorders }) => reorders?.(order) ?? order,
    rules.categories,
  );
  // What is said of every category must hold in each, so no slip of one category replaces it.
  const keys: RankingChange["keys"] = Object.assign(
    {},
    ...changes.map(({ keys = {} }) => keys)
      .sort((a, b) => Object.keys(a).length - Object.keys(b).length),
  );
  const merged = changes.flatMap((change) => change.merged ?? []);
  const rowTests = changes.flatMap((change) => change.inRow ?? []);
  const suitTests = changes.flatMap((change) => change.suited ?? []);
  const misreadings = changes.flatMap((change) => change.misreads ?? []);
  const better = (a: Category, b: Category): Category =>
    a === b || rules.categories.indexOf(a) > rules.categories.indexOf(b) ? a : b;

  function misread(each: Card): Card {
    return card(readAs![rankOf(each)] ?? rankOf(each), suitOf(each));
  }

  function categoryOf(hand: Hand, inRow: boolean, suited: boolean): Category {
    let { category } = hand;
    if (inRow !== hand.inRow || suited !== hand.suited) {
      category = inRow ? better(hand.byGroups, "straight") : hand.byGroups;
      if (suited) category = better(better(category, "flush"), inRow ? "straight flush" : "flush");
    }
    for (const misreads of misreadings) {
      const takenFor = misreads(hand, category);
      if (!takenFor) continue;
      if (category !== hand.byGroups) return takenFor;
      // A hand whose repeated cards are missed may still pass for a straight or a flush.
      const withRow = inRow ? better(takenFor, "straight") : takenFor;
      return suited ? better(withRow, "flush") : withRow;
    }
    return category;
  }

  function ranksOf(hand: Hand, category: Category, written: Rank[]): Rank[] {
    if (!sortedAs) {
      return category === hand.category && !worth ? hand.ranks : tieOrder(category, written, rules);
    }
    const places = written.map((rank) => sortedAs[rank] ?? rank);
    const sorted = tieOrder(category, places, rules).map((place) => written[places.indexOf(place)]);
    // Repeated cards are found by counting, and not by sorting.
    const counted = /pair|kind|house/.test(category) ? hand.groups : [];
    return [
      ...hand.ranks.filter((rank) => counted.includes(rank)),
      ...sorted.filter((rank) => !counted.includes(rank)),
    ];
  }

  return (cards) => {
    const hand = read(readAs ? cards.map(misread) : cards);
    const inRow = passes(hand, rowTests) ?? hand.inRow;
    const suited = passes(hand, suitTests) ?? hand.suited;
    const category = blindly ? "high card" : categoryOf(hand, inRow, suited);
    const written = worth ? hand.written.map((rank) => worth[rank] ?? rank) : hand.written;
    const isMerged = merged.includes(hand.category);
    const ranks = ranksOf(hand, isMerged ? hand.category : category, written);
    const level = categories.indexOf(category);
    const isUnsure = !blindly && !isMerged && hasNoSurePlace(hand, category, inRow);
    const ranked = { category, ranks, written, level, key: ranks, isUnsure };
    ranked.key = (blindly ?? keys?.[category])?.(ranked) ?? ranks;
    return packed ? { ...ranked, level: 0, key: [packed(level, ranked.key)] } : ranked;
  };
}

/** A slip that fails a hand outweighs one that lets it through. Nothing, if none concerns it. */
function passes(hand: Hand, tests: HandTest[]): boolean | undefined {
  let passed: boolean | undefined;
  for (const test of tests) {
    passed = test(hand) ?? passed;
    if (passed === false) break;
  }
  return passed;
}

/** Whether programs differ in where they put this hand among those that it is taken for. */
function hasNoSurePlace(hand: Hand, takenFor: Category, isSeenInRow: boolean): boolean {
  if (takenFor === hand.category) return false;
  // In A-2-3-4-5 that is seen as a row and then taken for something else, the ace may be high or low.
  const hasLowAce = isSeenInRow && hand.ranks[0] !== hand.highFirst[0];
  const lacksParts = takenFor !== "high card" && takenFor !== "flush" && !hand.inRow;
  return hand.groups.length > 0 || hasLowAce || lacksParts;
}

export function groupsFirst(ranks: Rank[]): Rank[] {
  // Once sorted, the copies of a rank are side by side.
  const sorted = ranks.toSorted((a, b) => b - a);
  const copies = (rank: Rank): number => sorted.lastIndexOf(rank) - sorted.indexOf(rank);
  return sorted.toSorted((a, b) => copies(b) - copies(a));
}

function tieOrder(category: Category, ranks: Rank[], { lowestRank }: Rules): Rank[] {
  if (!/high|flush|straight/.test(category)) return groupsFirst(ranks);
  const highFirst = ranks.toSorted((a, b) => b - a);
  if (!category.startsWith("straight")) return highFirst;
  const isWheel = highFirst[0] === ACE && highFirst[1] === lowestRank + 3;
  return isWheel ? [...highFirst.slice(1), ACE] : highFirst;
}
