// The fast path knows no poker. It numbers a hand by its ranks and looks that up in a table of
// scores. An empty slot is filled by the readable ranking, so a short run pays only for the hands
// that it meets. Filling is kept out of the lookups, which stay small enough for V8 to inline,
// and `| 0` tells it that what they return is always an integer.

import { type Card, deck, suitOf } from "@naipe/cards/core";
import { RANK_KEYS, rankIndex } from "./fast/rank_index.ts";
import type { Evaluator } from "./evaluator.ts";
import { checkCard } from "./input.ts";
import { isWild, rankCards, scoreOf } from "./ranking.ts";
import type { Rules } from "./rules.ts";

export type BestChoice = (cards: Int32Array, handSize: number, boardSize: number) => number;

/** Checks the cards first: a bad one must not spoil a slot that good hands read later. */
function readableScore(cards: Card[], rules: Rules): number {
  for (const card of cards) checkCard(card, rules);
  return scoreOf(rankCards(cards, rules), rules);
}

/** V8 inlines no call to a proxy. A lookup that took in the ranking would be too big to inline. */
function outOfLine<F extends object>(fill: F): F {
  return new Proxy(fill, {});
}

export function plainFive(rules: Rules): Evaluator["five"] {
  const keys = RANK_KEYS;
  const { starts, places, count } = rankIndex(5);
  const scores = new Int32Array(2 * count);
  const learn = outOfLine((slot: number, ...cards: Card[]): number =>
    scores[slot] = readableScore(cards, rules)
  );

  return (a, b, c, d, e) => {
    const key = keys[a] + keys[b] + keys[c] + keys[d] + keys[e] | 0;
    const unsuited = ((a ^ b) | (a ^ c) | (a ^ d) | (a ^ e)) & 3;
    const slot = starts[key & 0xffff] + places[key >>> 16] + (unsuited ? 0 : count);
    return scores[slot] || learn(slot, a, b, c, d, e) | 0;
  };
}

/** Wild cards add nothing to the key, so each number of them has its own table. */
export function wildFive(rules: Rules): Evaluator["five"] {
  const { starts, places, count } = rankIndex(5);
  const scores = new Int32Array(6 * 2 * count);
  const table = (value: (card: Card) => number): Int32Array =>
    Int32Array.from({ length: 53 }, (_, card) => isWild(card, rules) ? 0 : value(card));
  const keys = table((card) => RANK_KEYS[card]);
  const suitBits = table((card) => 1 << suitOf(card));
  const natural = table(() => 1);

  return (a, b, c, d, e) => {
    const key = keys[a] + keys[b] + keys[c] + keys[d] + keys[e] | 0;
    const naturals = natural[a] + natural[b] + natural[c] + natural[d] + natural[e];
    const suits = suitBits[a] | suitBits[b] | suitBits[c] | suitBits[d] | suitBits[e];
    const kind = 2 * naturals + (suits & (suits - 1) ? 0 : 1);
    const slot = starts[key & 0xffff] + places[key >>> 16] + kind * count;
    return scores[slot] ||= readableScore([a, b, c, d, e], rules);
  };
}

/** From one deck, the best of seven is the best with suits ignored, or the best in one suit. */
export function plainSeven(anyFive: BestChoice, rules: Rules): Evaluator["seven"] {
  const keys = RANK_KEYS;
  const { starts, places, count } = rankIndex(7);
  const unsuited = new Int32Array(count);
  /** By the set of ranks that the suit holds. */
  const suited = new Int32Array(1 << 13);
  /** Four bits count each suit. Started from 3, their top one is set by the fifth card. */
  const tallies = Int32Array.from(deck(), (card) => 1 << 4 * suitOf(card));
  const cards = new Int32Array(7);

  const learnUnsuited = outOfLine((slot: number, ...seven: Card[]): number => {
    for (let i = 0; i < 7; i++) {
      checkCard(seven[i], rules);
      cards[i] = seven[i] & ~3 | i & 3;
    }
    return unsuited[slot] = anyFive(cards, 7, 0);
  });

  const learnSuited = outOfLine((ranks: number): number => {
    let size = 0;
    for (let club = 0; club < 52; club += 4) if (ranks >> (club >> 2) & 1) cards[size++] = club;
    return suited[ranks] = anyFive(cards, size, 0);
  });

  function bestInSuit(flushes: number): number {
    const suit = 31 - Math.clz32(flushes) >> 2;
    let ranks = 0;
    for (let i = 0; i < 7; i++) ranks |= +((cards[i] & 3) === suit) << (cards[i] >> 2);
    return suited[ranks] || learnSuited(ranks) | 0;
  }

  return (a, b, c, d, e, f, g) => {
    const key = keys[a] + keys[b] + keys[c] + keys[d] + keys[e] + keys[f] + keys[g] | 0;
    const slot = starts[key & 0xffff] + places[key >>> 16];
    const score = unsuited[slot] || learnUnsuited(slot, a, b, c, d, e, f, g) | 0;
    const flushes = 0x3333 + tallies[a] + tallies[b] + tallies[c] + tallies[d] + tallies[e] +
        tallies[f] + tallies[g] & 0x8888;
    if (!flushes) return score;
    fill(cards, a, b, c, d, e, f, g);
    return Math.max(score, bestInSuit(flushes));
  };
}

// deno-fmt-ignore
export function fill(to: Int32Array, a: Card, b: Card, c: Card, d: Card, e: Card, f: Card, g: Card): Int32Array {
  to[0] = a; to[1] = b; to[2] = c; to[3] = d; to[4] = e; to[5] = f; to[6] = g;
  return to;
}
