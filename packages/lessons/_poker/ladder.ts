import { ACE, type Card, card, deal, type Random, type Rank, suitOf } from "@naipe/cards";
import { evaluator, type Rules } from "@naipe/poker-rules";
import { type Ranking, rankingOf } from "@naipe/solvers/_poker/fast/score";

/** A hand value: its ranks from the highest, and whether they are all of one suit. */
export interface Shape {
  ranks: Rank[];
  suited: boolean;
  score: number;
  ranking: Ranking;
}

export function shapeOf(ranks: Rank[], suited: boolean, rules: Rules): Shape {
  const [a, b, c, d, e] = ranks.map((rank, i) => card(rank, suited ? 0 : i % 4));
  const score = evaluator(rules).five(a, b, c, d, e);
  return { ranks, suited, score, ranking: rankingOf(score, rules) };
}

/** Every hand value that the rules' decks can deal from these ranks, weakest first. */
export function ladder(rules: Rules, low: Rank = rules.lowestRank, high: Rank = ACE): Shape[] {
  const shapes = new Map<number, Shape>();
  function extend(ranks: Rank[], highest: Rank): void {
    if (ranks.length < 5) {
      for (let rank = highest; rank >= low; rank--) extend([...ranks, rank], rank);
      return;
    }
    const different = new Set(ranks).size;
    for (const suited of [true, false]) {
      if (rules.decks === 1 && different < (suited ? 5 : 2)) continue;
      const shape = shapeOf(ranks, suited, rules);
      shapes.set(shape.score, shape);
    }
  }
  extend([], high);
  return [...shapes.values()].sort((a, b) => a.score - b.score);
}

/** Hands of these shapes, in random suits and order. Nothing, if one deck cannot deal them all. */
export function dealShapes(shapes: Shape[], rules: Rules, random: Random): Card[][] | undefined {
  for (let tries = 0; tries < 20; tries++) {
    const dealt = new Set<Card>();
    const draw = (rank: Rank, suits: number[]): Card | undefined => {
      const found = suits.map((suit) => card(rank, suit)).find((card) =>
        rules.decks > 1 || !dealt.has(card)
      );
      if (found !== undefined) dealt.add(found);
      return found;
    };
    const hands = shapes.map(({ ranks, suited }) => {
      const suit = random(4);
      return ranks.map((rank) => draw(rank, suited ? [suit] : deal([0, 1, 2, 3], 4, random)));
    });
    const fits = (hand: (Card | undefined)[], i: number): hand is Card[] =>
      !hand.includes(undefined) &&
      shapes[i].suited === hand.every((card) => suitOf(card!) === suitOf(hand[0]!));
    if (hands.every(fits)) return hands.map((hand) => deal(hand, 5, random));
  }
  return undefined;
}

export function byCategory(shapes: Shape[]): Shape[][] {
  return [...Map.groupBy(shapes, ({ ranking }) => ranking.category).values()];
}
