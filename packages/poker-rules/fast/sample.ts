// Random deals, millions a second. Each seat is one draw, and then the board is drawn two cards at a
// time. If a holding clashes with an earlier one the whole deal is dropped, since to draw only the later
// again would favour the earlier. Cards that may be anything come last, and are drawn again.

import type { Card, Random } from "@naipe/cards";
import { type Holding, keyOf, type Outcomes, ranksInSuit, type Table } from "./table.ts";

const IN_BATCH = 1 << 14;
/** Nine seats and three parts of the board, each with room for every two cards. */
const DRAWS = 12, ROOM = 1326;

// V8 checks far less in arrays that are constants of a module.
/** For each choice: its rank key, its suit tally, and its cards as bits in two halves, 16 for each suit. */
const FACTS = /* @__PURE__ */ new Int32Array(4 * DRAWS * ROOM);
/** For each choice: how often in 2³⁰ it is kept, and the one that is taken otherwise. */
const ALIASES = /* @__PURE__ */ new Int32Array(2 * DRAWS * ROOM);
/** For each draw: how many choices it has, a bound for `fraction` below, and whether it has weights. */
const SIZES = /* @__PURE__ */ new Int32Array(3 * DRAWS);
const DRAWN = /* @__PURE__ */ new Int32Array(DRAWS);
/** By the winners, as bits in the order of their draws. */
const WON = /* @__PURE__ */ new Float64Array(1 << 9);
/** The sample whose choices are in those arrays. A caller that hears of progress may start another. */
let loaded: Holding[][] | undefined;

function factsOf(cards: Card[]): number[] {
  const half = (suit: number): number =>
    ranksInSuit(cards, suit) | ranksInSuit(cards, suit + 1) << 16;
  return [
    keyOf(cards),
    cards.reduce((tally, card) => tally + (1 << 4 * (card & 3)), 0),
    half(0),
    half(2),
  ];
}

/** Walker's method: a slot at random, and then its own holding or else its alias. */
function aliasTable(range: Holding[]): { keeps: number[]; aliases: number[] } {
  const total = range.reduce((sum, { weight }) => sum + weight, 0);
  const keeps = range.map(({ weight }) => weight * range.length / total),
    aliases = [...range.keys()];
  const small = aliases.filter((i) => keeps[i] < 1), large = aliases.filter((i) => keeps[i] >= 1);
  while (small.length > 0 && large.length > 0) {
    const poor = small.pop()!, rich = large.at(-1)!;
    aliases[poor] = rich;
    keeps[rich] -= 1 - keeps[poor];
    if (keeps[rich] < 1) small.push(large.pop()!);
  }
  return { keeps, aliases };
}

const isWeighted = (range: Holding[]): boolean =>
  range.some(({ weight }) => weight !== range[0].weight);

function load(draws: Holding[][]): void {
  loaded = draws;
  draws.forEach((range, draw) => {
    const { keeps, aliases } = aliasTable(range);
    SIZES.set([range.length, 2 ** 21 % range.length, Number(isWeighted(range))], 3 * draw);
    range.forEach(({ cards }, i) => {
      FACTS.set(factsOf(cards), 4 * (ROOM * draw + i));
      ALIASES.set(
        [Math.min(1, keeps[i]) * 2 ** 30, ROOM * draw + aliases[i]],
        2 * (ROOM * draw + i),
      );
    });
  });
}

interface Plan {
  /** How many of the draws drop a deal when they clash, are of seats, and there are in all. */
  ranges: number;
  seats: number;
  draws: number;
  board: number[];
  scores: Table["scores"];
  /** Of SFC32. A call through `Random` would take longer than a whole deal. */
  state: Int32Array;
}

/** Says how many deals of one batch were kept. */
function dealBatch(
  { ranges, seats, draws, board, scores: { ofRanks, ofSuit }, state }: Plan,
  most: number,
): number {
  const boardKey = board[0] | 0,
    boardTally = board[1] | 0,
    boardLow = board[2] | 0,
    boardHigh = board[3] | 0;
  let a = state[0], b = state[1], c = state[2], counter = state[3], deals = 0;
  dealing: for (let tries = 0; tries < IN_BATCH && deals < most; tries++) {
    let low = 0, high = 0, weighing = -1;
    for (let draw = 0; draw < draws;) {
      const bits = a + b + counter | 0;
      counter = counter + 1 | 0;
      a = b ^ b >>> 9;
      b = c + (c << 3) | 0;
      c = (c << 21 | c >>> 11) + bits | 0;
      let choice;
      if (weighing < 0) {
        // Lemire's method: refusing a few fractions leaves every choice equally likely.
        const scaled = Math.imul(bits >>> 11, SIZES[3 * draw]), fraction = scaled & 0x1fffff;
        if (fraction < SIZES[3 * draw + 1]) continue;
        choice = ROOM * draw + (scaled >>> 21);
        if (SIZES[3 * draw + 2]) {
          weighing = choice;
          continue;
        }
      } else {
        choice = bits >>> 2 < ALIASES[2 * weighing] ? weighing : ALIASES[2 * weighing + 1];
        weighing = -1;
      }
      const ownLow = FACTS[4 * choice + 2], ownHigh = FACTS[4 * choice + 3];
      if (low & ownLow | high & ownHigh) {
        if (draw < ranges) continue dealing;
        continue;
      }
      low |= ownLow;
      high |= ownHigh;
      DRAWN[draw++] = 4 * choice;
    }

    // Four bits count each suit. Started from 3, their top one is set by the fifth card.
    let key = boardKey, tally = 0x3333 + boardTally, top = 0, winners = 0;
    for (let draw = seats; draw < draws; draw++) {
      key = key + FACTS[DRAWN[draw]] | 0;
      tally += FACTS[DRAWN[draw] + 1];
    }
    for (let seat = 0; seat < seats; seat++) {
      const own = DRAWN[seat], flush = tally + FACTS[own + 1] & 0x8888;
      let score = ofRanks(key + FACTS[own] | 0);
      if (flush) {
        const suit = 31 - Math.clz32(flush) >> 2, half = 2 + (suit >> 1);
        let cards = FACTS[own + half] | (suit < 2 ? boardLow : boardHigh);
        for (let draw = seats; draw < draws; draw++) cards |= FACTS[DRAWN[draw] + half];
        score = Math.max(score, ofSuit(cards >> 16 * (suit & 1) & 0x1fff));
      }
      winners = winners & ~(top - score >> 31) | 1 << seat & ~(score - top >> 31);
      top -= top - score & top - score >> 31;
    }
    WON[winners]++;
    deals++;
  }
  state.set([a, b, c, counter]);
  return deals;
}

/** Up to `count` deals. Between batches `shareDone` is asked how far that has got, and 1 ends it. */
export function sample(
  table: Table,
  random: Random,
  count: number,
  shareDone: (deals: number, tries: number) => number,
): { outcomes: Outcomes; deals: number } {
  const { ranges, board, shoe, scores, tick } = table, missing = 5 - board.length;
  const singles = shoe.map((card) => ({ cards: [card], weight: 1 }));
  const pairs = shoe.flatMap((high, i) =>
    shoe.slice(0, i).map((low) => ({ cards: [high, low], weight: 1 }))
  );
  const isAnything = ranges.map((range) => range.length === pairs.length && !isWeighted(range));
  const order = [...ranges.keys()].sort((a, b) => Number(isAnything[a]) - Number(isAnything[b]));
  const draws = [
    ...order.map((seat) => ranges[seat]),
    ...[pairs, pairs].slice(0, missing >> 1),
    ...missing % 2 ? [singles] : [],
  ];
  const state = Int32Array.from({ length: 4 }, () => random(2 ** 32));
  const plan = {
    ranges: isAnything.filter((is) => !is).length,
    seats: order.length,
    draws: draws.length,
    board: factsOf(board),
    scores,
    state,
  };

  const outcomes = new Float64Array(1 << order.length);
  const seatsOf = outcomes.map((_, winners) =>
    order.reduce((seats, seat, draw) => seats | (winners >> draw & 1) << seat, 0)
  );
  let deals = 0;
  for (let tries = 0, share = 0; share < 1; tick(share = shareDone(deals, tries))) {
    if (loaded !== draws) load(draws);
    WON.fill(0);
    deals += dealBatch(plan, Math.min(IN_BATCH, count - deals));
    tries += IN_BATCH;
    seatsOf.forEach((seats, winners) => outcomes[seats] += WON[winners]);
  }
  return { outcomes, deals };
}
