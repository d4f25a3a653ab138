// Random deals, millions a second. Ranges are drawn first. If a holding clashes with an earlier one the
// whole deal is dropped, since to draw only the later again would favour the earlier.
//
// The board, and hands that may be anything, are read from random places of the deck. Those places are
// drawn once for a pass of deals, and serve every pass, for which the deck is shuffled anew. Two deals
// thus differ in their places or in their shuffle, so any two are independent, and the margin is that
// of deals that are all drawn afresh.

import { type Card, deal, type Random } from "@naipe/cards";
import { aliasTable } from "./alias.ts";
import { RANK_KEYS } from "./rank_index.ts";
import { type Holding, keyOf, type Outcomes, PLACES, ranksInSuit, type Table } from "./table.ts";

const IN_PASS = 1 << 10, IN_BATCH = 1 << 14;
/** For each of nine ranges, in holdings. */
const ROOM = 1326;

// V8 checks nothing in an array that is a constant of a module, if a mask keeps the index within it.
const DECK = /* @__PURE__ */ new Int32Array(64);
/** By card: its place in the deck. */
const WHERE = /* @__PURE__ */ new Int32Array(64);
/** For each deal of a pass in turn: the places of its board, and then of its hands. */
const DRAWS = /* @__PURE__ */ new Uint8Array(32 * IN_PASS);
const KEYS = /* @__PURE__ */ new Int32Array(64);
/** By seat: its two cards, a byte each. */
const HANDS = /* @__PURE__ */ new Int32Array(32);
/** By seat: how many holdings its range has. */
const SIZES = /* @__PURE__ */ new Int32Array(32);
/** By holding: its cards, and their bits in two halves. */
const HELD = /* @__PURE__ */ new Int32Array(1 << 14);
const LOWS = /* @__PURE__ */ new Int32Array(1 << 14);
const HIGHS = /* @__PURE__ */ new Int32Array(1 << 14);
/** By holding: how often in 2³⁰ it is kept, and the one that is taken otherwise. */
const KEEPS = /* @__PURE__ */ new Int32Array(1 << 14);
const ALIASES = /* @__PURE__ */ new Int32Array(1 << 14);
/** By the winners, as bits. */
const WON = /* @__PURE__ */ new Int32Array(512);
const CATEGORIES = /* @__PURE__ */ new Int32Array(256);
/** The sample that is in those arrays. A caller that hears of progress may start another. */
let loaded: Holding[][] | undefined;

/** Seats with ranges come first, then those with known hands. */
interface Plan {
  ranges: number;
  firstUnknown: number;
  seats: number;
  /** A bit for each range that has weights. */
  weighted: number;
  deckSize: number;
  missing: number;
  boardKey: number;
  boardTally: number;
  /** By suit. */
  boardRanks: number[];
  scores: Table["scores"];
  byCategory: boolean;
}

// Random bits come from xoroshiro64*, whose two words of state stay in registers. A call through
// `Random` would take longer than a whole deal.
const nextA = (a: number, b: number): number => (a << 26 | a >>> 6) ^ b ^ b << 9;
const nextB = (b: number): number => b << 13 | b >>> 19;
const STAR = 0x9e3779bb | 0;

function swap(card: Card, to: number): void {
  const from = WHERE[card & 63], other = DECK[to & 63];
  DECK[from & 63] = other;
  WHERE[other & 63] = from;
  DECK[to & 63] = card;
  WHERE[card & 63] = to;
}

const drawn = (at: number): Card => DECK[DRAWS[at & 0x7fff] & 63];
// With no branch, which would be mispredicted.
const rankIf = (card: Card, suit: number): number => ((card & 3 ^ suit) - 1 >>> 31) << (card >> 2);
/** Four bits count each suit. */
const tallyOf = (card: Card): number => 1 << (card << 2 & 12);

/** Says how many deals of one pass were kept. */
function dealPass(plan: Plan, most: number, seedA: number, seedB: number): number {
  const { scores: { ofRanks, ofSuit }, boardRanks, byCategory } = plan;
  const ranges = plan.ranges | 0, firstUnknown = plan.firstUnknown | 0, seats = plan.seats | 0;
  const weighted = plan.weighted | 0, deckSize = plan.deckSize | 0, missing = plan.missing | 0;
  const boardKey = plan.boardKey | 0, boardTally = plan.boardTally | 0;
  let a = seedA | 1, b = seedB | 0, deals = 0, next = 0;
  dealing: for (let tries = 0; tries < IN_PASS && deals < most; tries++) {
    let low = 0, high = 0;
    for (let seat = 0; seat < ranges;) {
      a = nextA(a, b ^= a), b = nextB(b);
      const bits = Math.imul(a, STAR), size = SIZES[seat & 31];
      // Lemire's method: refusing a few fractions leaves every choice equally likely.
      const scaled = Math.imul(bits >>> 11, size), fraction = scaled & 0x1fffff;
      if (fraction < size && fraction < 2 ** 21 % size) continue;
      let at = Math.imul(ROOM, seat) + (scaled >>> 21) & 0x3fff;
      if (weighted >> seat & 1) {
        a = nextA(a, b ^= a), b = nextB(b);
        if (Math.imul(a, STAR) >>> 2 >= KEEPS[at]) at = ALIASES[at] & 0x3fff;
      }
      const ownLow = LOWS[at], ownHigh = HIGHS[at];
      if (low & ownLow | high & ownHigh) continue dealing;
      low |= ownLow;
      high |= ownHigh;
      HANDS[seat++ & 31] = HELD[at];
    }

    // The cards of ranges go to the back of the deck, where no place is drawn.
    for (let seat = 0, back = deckSize; seat < ranges; seat++) {
      swap(HANDS[seat & 31] >> 8, back = back - 1 | 0);
      swap(HANDS[seat & 31] & 255, back = back - 1 | 0);
    }

    // Started from 3, the top bit of a suit's tally is set by its fifth card.
    let key = boardKey, tally = 0x3333 + boardTally | 0;
    const from = next, to = next + missing | 0;
    for (; next < to; next = next + 1 | 0) {
      const card = drawn(next);
      key = key + KEYS[card & 63] | 0;
      tally = tally + tallyOf(card) | 0;
    }

    let top = 0, winners = 0;
    for (let seat = 0; seat < seats; seat = seat + 1 | 0) {
      let one, other;
      if (seat < firstUnknown) {
        one = HANDS[seat & 31] >> 8;
        other = HANDS[seat & 31] & 255;
      } else {
        one = drawn(next);
        other = drawn(next + 1 | 0);
        next = next + 2 | 0;
      }
      const flush = tally + tallyOf(one) + tallyOf(other) & 0x8888;
      let score = ofRanks(key + KEYS[one & 63] + KEYS[other & 63] | 0);
      if (flush) {
        const suit = 31 - Math.clz32(flush) >> 2;
        let ranks = boardRanks[suit] | rankIf(one, suit) | rankIf(other, suit);
        for (let at = from; at < to; at++) ranks |= rankIf(drawn(at), suit);
        score = Math.max(score, ofSuit(ranks)) | 0;
      }
      if (byCategory) CATEGORIES[(Math.imul(PLACES, seat) | score >> 20) & 255]++;
      const lead = top - score | 0;
      winners = winners & ~(lead >> 31) | 1 << seat & lead - 1 >> 31;
      top = top - (lead & lead >> 31) | 0;
    }
    WON[winners & 511]++;
    deals++;
  }
  return deals;
}

const isWeighted = (range: Holding[]): boolean =>
  range.some(({ weight }) => weight !== range[0].weight);

function drawsFor(plan: Plan, deals: number, random: Random): Uint8Array {
  const places = Array.from({ length: plan.deckSize - 2 * plan.ranges }, (_, place) => place);
  const inDeal = plan.missing + 2 * (plan.seats - plan.firstUnknown);
  const draws = new Uint8Array(deals * inDeal);
  for (let at = 0; at < draws.length; at += inDeal) draws.set(deal(places, inDeal, random), at);
  return draws;
}

function load(ranges: Holding[][], draws: Uint8Array): void {
  loaded = ranges;
  DRAWS.set(draws);
  KEYS.set(RANK_KEYS);
  ranges.forEach((range, seat) => {
    const { keeps, aliases } = aliasTable(range);
    SIZES[seat] = range.length;
    range.forEach(({ cards: [a, b] }, i) => {
      const at = ROOM * seat + i;
      HELD[at] = a << 8 | b;
      LOWS[at] = HIGHS[at] = 0;
      for (const card of [a, b]) (card < 32 ? LOWS : HIGHS)[at] |= 1 << card;
      KEEPS[at] = Math.min(1, keeps[i]) * 2 ** 30;
      ALIASES[at] = ROOM * seat + aliases[i];
    });
  });
}

/** Up to `count` deals. Between batches `shareDone` is asked how far that has got, and 1 ends it. */
export function sample(
  table: Table,
  random: Random,
  count: number,
  shareDone: (deals: number, tries: number) => number,
): { outcomes: Outcomes; deals: number } {
  const { board, shoe, scores, tick } = table, seats = table.ranges.length;
  const known = table.ranges.flatMap((range) => range.length === 1 ? [range[0].cards] : []);
  const held = known.flat(), deck = shoe.filter((card) => !held.includes(card));
  const left = table.ranges.map((range) =>
    range.filter(({ cards }) => cards.every((card) => !held.includes(card)))
  );
  const [RANGED, KNOWN, UNKNOWN] = [0, 1, 2];
  const kinds = left.map((range) => {
    const isAll = 2 * range.length === deck.length * (deck.length - 1) && !isWeighted(range);
    return range.length === 0 ? KNOWN : isAll ? UNKNOWN : RANGED;
  });
  const order = [...kinds.keys()].sort((a, b) => kinds[a] - kinds[b]);
  const ranges = left.filter((_, seat) => kinds[seat] === RANGED);
  const plan = {
    ranges: ranges.length,
    firstUnknown: ranges.length + known.length,
    seats,
    weighted: ranges.reduce((bits, range, seat) => bits | Number(isWeighted(range)) << seat, 0),
    deckSize: deck.length,
    missing: 5 - board.length,
    boardKey: keyOf(board) | 0,
    boardTally: board.reduce((tally, card) => tally + tallyOf(card), 0),
    boardRanks: [0, 1, 2, 3].map((suit) => ranksInSuit(board, suit)),
    scores,
    byCategory: table.byCategory,
  };

  const won = new Float64Array(1 << seats), categories = new Float64Array(PLACES * seats);
  const seatsOf = won.map((_, winners) =>
    order.reduce((seats, seat, place) => seats | (winners >> place & 1) << seat, 0)
  );
  const seed = (): number => random(2 ** 32) | 0;
  const draws = drawsFor(plan, Math.min(IN_PASS, count), random);
  let deals = 0;
  for (let tries = 0, share = 0; share < 1; tick(share = shareDone(deals, tries))) {
    if (loaded !== ranges) load(ranges, draws);
    HANDS.set(known.map(([a, b]) => a << 8 | b), ranges.length);
    WON.fill(0);
    CATEGORIES.fill(0);
    for (const end = tries + IN_BATCH; tries < end && deals < count; tries += IN_PASS) {
      DECK.set(deal(deck, deck.length, random));
      deck.forEach((card, place) => WHERE[card] = place);
      deals += dealPass(plan, Math.min(IN_PASS, count - deals), seed(), seed());
    }
    seatsOf.forEach((seats, winners) => won[seats] += WON[winners]);
    order.forEach((seat, place) => {
      for (let i = 0; i < PLACES; i++) {
        categories[PLACES * seat + i] += CATEGORIES[PLACES * place + i];
      }
    });
  }
  return { outcomes: { won, categories }, deals };
}
