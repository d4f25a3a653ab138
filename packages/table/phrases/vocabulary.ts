// The library words hands and showdowns in English. Other languages word them here, from its data.

import { type Rank, rankName } from "@naipe/cards";
import type { BestHand, Category, Showdown } from "@naipe/poker-rules";

export interface Vocabulary {
  /** With their articles. */
  categories: Record<Category, string>;
  highCard(rank: Rank): string;
  ofGroups(ranks: Rank[]): string;
  upTo(rank: Rank): string;
  withSideCards(letters: string): string;
  tie(count: number, hand: string): string;
  beats(winner: string, loser: string): string;
  decides(duel: boolean, shared: string, part: string, winner: Rank, loser: Rank): string;
  parts: Record<"side" | "higher" | "lower" | "three" | "pair" | "group", string>;
  card(position: number): string;
  onlyHand: string;
  onlyLow: string;
  low(letters: string): string;
  isLower(winner: string, loser: string): string;
}

export function letters(ranks: Rank[]): string {
  return ranks.map((rank) => rank === 1 ? "A" : rank > 10 ? rankName(rank)[0] : rank).join(" ");
}

function groupsOf({ category, ranks }: BestHand): Rank[] {
  return category === "flush" ? [] : [...new Set(ranks.filter((rank, i) => rank === ranks[i + 1]))];
}

/** The hand without its side cards, and then those. */
function split(hand: BestHand, words: Vocabulary): [string, Rank[]] {
  const { category, ranks } = hand, name = words.categories[category], groups = groupsOf(hand);
  if (category === "high card") return [words.highCard(ranks[0]), ranks.slice(1)];
  if (category === "flush") return [`${name}, ${letters(ranks)}`, []];
  if (groups.length === 0) return [`${name} ${words.upTo(ranks[0])}`, []];
  return [`${name} ${words.ofGroups(groups)}`, ranks.filter((rank) => !groups.includes(rank))];
}

export function describeHand(hand: BestHand, words: Vocabulary, isLow = false): string {
  if (isLow && hand.category === "high card") return words.low(letters(hand.ranks));
  const [made, sideCards] = split(hand, words);
  return sideCards.length === 0 ? made : `${made}, ${words.withSideCards(letters(sideCards))}`;
}

export function describeReason(
  { winners, hands, decision }: Showdown,
  words: Vocabulary,
  isLow = false,
): string {
  const winner = hands[winners[0]];
  const reasons = winners.length > 1
    ? [words.tie(winners.length, describeHand(winner, words, isLow))]
    : [];
  if (!decision && hands.length > winners.length) return [...reasons, words.onlyLow].join("; ");
  if (!decision) return reasons[0] ?? words.onlyHand;
  const { by, runnerUp, position = 0 } = decision, loser = hands[runnerUp];
  const name = words.categories[winner.category];
  const [shared, part] = by === "kicker"
    ? [split(winner, words)[0], words.parts.side]
    : [name, decidingPart(winner, position, words)];
  const win = isLow
    ? words.isLower(describeHand(winner, words, true), describeHand(loser, words, true))
    : by === "category"
    ? words.beats(name, words.categories[loser.category])
    : words.decides(
      hands.length === 2,
      shared,
      part,
      winner.ranks[position],
      loser.ranks[position],
    );
  return [...reasons, win].join("; ");
}

function decidingPart(hand: BestHand, position: number, { parts, card }: Vocabulary): string {
  if (hand.category === "two pairs") return position === 0 ? parts.higher : parts.lower;
  if (hand.category === "full house") return position === 0 ? parts.three : parts.pair;
  return groupsOf(hand).length > 0 ? parts.group : card(position);
}
