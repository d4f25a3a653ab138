// Ways to rank hands wrongly. Each changes one field of the rules, or one thing in a true ranking.

import { ACE, type Card, card, type Rank, rankOf, suitOf } from "@naipe/cards";
import { type Category, evaluator, type Rules } from "@naipe/poker-rules";
import { type Ranking, rankingOf, scoreOf } from "./fast/score.ts";

export interface Misranking {
  id: string;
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
    ...underRules({ ...rules, wheel: !rules.wheel }),
  }, {
    id: "straights-wrap",
    ...changing(
      rules,
      ({ ranks }, cards) =>
        /^14,(13,4,3|13,12,3|13,12,11),2$/.test(ranks.join()) &&
        { category: isSuited(cards) ? "straight flush" : "straight" },
    ),
  }, {
    id: "straight-over-flush",
    ...swapping(rules, "straight", "flush"),
  }, {
    id: "flush-over-full-house",
    ...swapping(rules, "flush", "full house"),
  }, {
    id: "no-straight-flush",
    ...without(rules, "straight flush"),
  }, {
    id: "no-kickers",
    ...changing(
      rules,
      ({ category, ranks }) =>
        category !== "flush" && hasGroup(ranks) &&
        { ranks: ranks.map((rank) => copies(ranks, rank) > 1 ? rank : 0) },
    ),
  }, {
    id: "high-card-before-groups",
    ...changing(rules, ({ ranks }) => hasGroup(ranks) && { ranks: highFirst(ranks) }),
  }, {
    id: "lower-pair-first",
    ...changing(
      rules,
      ({ category, ranks: [a, b, c, d, e] }) =>
        category === "two pairs" && { ranks: [c, d, a, b, e] },
    ),
  }, {
    id: "flush-top-card-only",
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
    ...changing(rules, (hand) => isWheel(hand) && { ranks: highFirst(hand.ranks) }),
  }, {
    id: "flush-pair-first",
    ...changing(
      rules,
      ({ category, ranks }) =>
        category === "flush" &&
        { ranks: ranks.toSorted((a, b) => copies(ranks, b) - copies(ranks, a)) },
    ),
  }, {
    id: "group-hides-flush",
    rules,
    score: (cards) => right(hasGroup(cards.map(rankOf)) ? unsuited(cards) : cards),
  }, {
    id: "flush-hides-group",
    ...changing(
      rules,
      ({ ranks }, cards) =>
        isSuited(cards) && hasGroup(ranks) && { category: "flush", ranks: highFirst(ranks) },
    ),
  }, {
    id: "no-five-of-a-kind",
    ...without(rules, "five of a kind"),
  }, {
    id: "straight-flush-over-five",
    ...swapping(rules, "straight flush", "five of a kind"),
  }];
}
