// Ways to rank hands wrongly. Each changes one field of the rules, or one thing in a true ranking.

import { ACE, type Card, card, type Rank, rankOf, suitOf } from "@naipe/cards";
import { type Category, evaluator, type Rules } from "@naipe/poker-rules";
import type { Mistake } from "../contract/roles.ts";
import { type Ranking, rankingOf, scoreOf } from "./fast/score.ts";

export interface Misranking extends Omit<Mistake, "answers"> {
  /** The rules that its scores are read under. */
  rules: Rules;
  score(cards: Card[]): number;
}

type Wrong = Pick<Misranking, "rules" | "score">;

export function underRules(rules: Rules): Wrong {
  const { five } = evaluator(rules);
  return { rules, score: ([a, b, c, d, e]) => five(a, b, c, d, e) };
}

/** The true ranking, with whatever `change` returns in place of a hand's own. */
function changing(
  rules: Rules,
  change: (hand: Ranking, cards: Card[]) => Partial<Ranking> | false,
): Wrong {
  const right = underRules(rules).score;
  function score(cards: Card[]): number {
    const hand = rankingOf(right(cards), rules);
    return scoreOf({ ...hand, ...change(hand, cards) }, rules);
  }
  return { rules, score };
}

function swapping(rules: Rules, a: Category, b: Category): Wrong {
  return underRules({
    ...rules,
    categories: rules.categories.map((each) => each === a ? b : each === b ? a : each),
  });
}

function without(rules: Rules, missing: Category): Wrong {
  return underRules({ ...rules, categories: rules.categories.filter((each) => each !== missing) });
}

const highFirst = (ranks: Rank[]): Rank[] => ranks.toSorted((a, b) => b - a);
const copies = (ranks: Rank[], rank: Rank): number => ranks.filter((each) => each === rank).length;
const isSuited = (cards: Card[]): boolean =>
  cards.every((card) => suitOf(card) === suitOf(cards[0]));
const hasGroup = (ranks: Rank[]): boolean => new Set(ranks).size < 5;

/** Those that fit any poker. */
export function misrankings(rules: Rules): Misranking[] {
  return [{
    id: rules.wheel ? "no-wheel" : "wheel",
    does: `${rules.wheel ? "does not count" : "counts"} A-2-3-4-5 as a straight`,
    rule: rules.wheel
      ? "A-2-3-4-5 is the lowest straight"
      : "the ace is only high, so A-2-3-4-5 is no straight",
    ...underRules({ ...rules, wheel: !rules.wheel }),
  }, {
    id: "straights-wrap",
    does: "lets a straight wrap around the ace, as in Q-K-A-2-3",
    rule: "no straight has both a king and a two",
    ...changing(
      rules,
      ({ ranks }, cards) =>
        /^14,(13,4,3|13,12,3|13,12,11),2$/.test(ranks.join()) &&
        { category: isSuited(cards) ? "straight flush" : "straight" },
    ),
  }, {
    id: "straight-over-flush",
    does: "puts a straight above a flush",
    rule: "a flush beats a straight",
    ...swapping(rules, "straight", "flush"),
  }, {
    id: "flush-over-full-house",
    does: "puts a flush above a full house",
    rule: "a full house beats a flush",
    ...swapping(rules, "flush", "full house"),
  }, {
    id: "no-straight-flush",
    does: "takes a straight flush for a plain flush",
    rule: "a straight of one suit is a category of its own, above four of a kind",
    ...without(rules, "straight flush"),
  }, {
    id: "no-kickers",
    does: "ignores the side cards when the groups are equal",
    rule: "with equal groups the other cards decide, from the highest",
    ...changing(
      rules,
      ({ category, ranks }) =>
        category !== "flush" && hasGroup(ranks) &&
        { ranks: ranks.map((rank) => copies(ranks, rank) > 1 ? rank : 0) },
    ),
  }, {
    id: "high-card-before-groups",
    does: "compares hands of one category from their highest card, before their groups",
    rule: "the groups decide first, and only then the other cards",
    ...changing(rules, ({ ranks }) => hasGroup(ranks) && { ranks: highFirst(ranks) }),
  }, {
    id: "lower-pair-first",
    does: "compares two pairs by the lower pair first",
    rule: "the higher pair decides first, then the lower, then the last card",
    ...changing(
      rules,
      ({ category, ranks: [a, b, c, d, e] }) =>
        category === "two pairs" && { ranks: [c, d, a, b, e] },
    ),
  }, {
    id: "flush-top-card-only",
    does: "compares flushes by their highest card alone",
    rule: "flushes compare card by card, down to the last",
    ...changing(
      rules,
      ({ category, ranks }) => category === "flush" && { ranks: [ranks[0], 0, 0, 0, 0] },
    ),
  }];
}

/** Those that need many decks, or A-2-3-4-5 as a straight. */
export function manyDeckMisrankings(rules: Rules): Misranking[] {
  const unsuited = (cards: Card[]): Card[] => cards.map((each, i) => card(rankOf(each), i % 4));
  const right = underRules(rules).score;
  const isWheel = ({ category, ranks }: Ranking): boolean =>
    category.startsWith("straight") && ranks[4] === ACE;
  return [{
    id: "wheel-ace-high",
    does: "ranks the straight A-2-3-4-5 by its ace",
    rule: "the top card of A-2-3-4-5 is the 5, so it is the lowest straight",
    ...changing(rules, (hand) => isWheel(hand) && { ranks: highFirst(hand.ranks) }),
  }, {
    id: "flush-pair-first",
    does: "compares flushes that hold a pair or three of a kind by that group first",
    rule: "flushes compare card by card from the highest, whatever groups they hold",
    ...changing(
      rules,
      ({ category, ranks }) =>
        category === "flush" &&
        { ranks: ranks.toSorted((a, b) => copies(ranks, b) - copies(ranks, a)) },
    ),
  }, {
    id: "group-hides-flush",
    does: "misses a flush that holds a pair or three of a kind",
    rule: "a hand counts as the best category that it fits, and a flush may repeat a card",
    rules,
    score: (cards) => right(hasGroup(cards.map(rankOf)) ? unsuited(cards) : cards),
  }, {
    id: "flush-hides-group",
    does: "takes a full house, or four or five of a kind, for a flush when it is of one suit",
    rule: "a hand counts as the best category that it fits",
    ...changing(
      rules,
      ({ ranks }, cards) =>
        isSuited(cards) && hasGroup(ranks) && { category: "flush", ranks: highFirst(ranks) },
    ),
  }, {
    id: "no-five-of-a-kind",
    does: "takes five of a kind for four of a kind",
    rule: "five of a kind is the top category",
    ...without(rules, "five of a kind"),
  }, {
    id: "straight-flush-over-five",
    does: "puts a straight flush above five of a kind",
    rule: "five of a kind is the top category",
    ...swapping(rules, "straight flush", "five of a kind"),
  }];
}
