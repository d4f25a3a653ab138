// Odds under any rules, one matchup at a time. The fast methods are held equal to these.

import { type Card, deal, pick, type Random } from "@naipe/cards";
import { choose, everyDraw, everyKindOfBoard } from "./_boards.ts";
import { fiveCardChoices } from "./_choices.ts";
import type { Spot } from "./_spot.ts";
import { potSharer, Tally } from "./_tally.ts";
import { hasWildCards } from "./ranking.ts";

/** A tally, and how many deals it is of. */
export interface Count {
  tally: Tally;
  deals: number;
}

const SECONDS_TO_SCORE = 12.5e-9;
const KINDS_OF_BOARD = 60_000;

function goesByKinds({ rules, board }: Spot): boolean {
  return board.length === 0 && rules.decks === 1 && !hasWildCards(rules) &&
    (rules.holeCards?.used ?? 2) <= 2;
}

/** At most: ranges may clash. */
function sizesOf(
  { seats, dealt, board, shoe, endless }: Spot,
): { matchups: number; boards: number } {
  let left = shoe.length, matchups = 1;
  const ways = (cards: number): number => endless ? left ** cards : choose(left, cards);
  for (const { cards, range } of seats) {
    if (cards) continue;
    matchups *= range?.length ?? ways(dealt);
    if (!endless) left -= dealt;
  }
  return { matchups, boards: ways(5 - board.length) };
}

export function secondsToCount(spot: Spot): number {
  const { rules, seats, dealt } = spot, { matchups, boards } = sizesOf(spot);
  if (matchups === 1 && goesByKinds(spot)) return 0;
  const choices = rules.holeCards || hasWildCards(rules) || rules.decks > 1
    ? fiveCardChoices(dealt, 5, rules).length
    : 1;
  const scorings = (goesByKinds(spot) ? KINDS_OF_BOARD : boards) * seats.length * choices *
    (rules.wins === "high-low" ? 2 : 1);
  return matchups * (scorings + 80) * SECONDS_TO_SCORE;
}

function without(shoe: Card[], cards: Iterable<Card>): Card[] {
  const rest = [...shoe];
  for (const card of cards) rest.splice(rest.indexOf(card), 1);
  return rest;
}

export function countAll(spot: Spot, tick: (share: number) => void): Count {
  const { rules, seats, dealt, board, endless } = spot, { matchups, boards } = sizesOf(spot);
  const tally = new Tally(seats.length),
    sharesOn = potSharer(seats.length, rules),
    holes: Int32Array[] = [];
  let deals = 0, visits = 0;

  function dealFrom(seat: number, shoe: Card[], weight: number): void {
    if (seat === seats.length) {
      const visit = (board: Int32Array, copies: number): void => {
        tally.add(sharesOn(holes, board), weight * copies);
        deals += copies;
        if (++visits % 4096 === 0) tick(deals / (matchups * boards));
      };
      return goesByKinds(spot)
        ? everyKindOfBoard(holes.map((hole) => [...hole]), shoe, visit)
        : everyDraw(board, 5, shoe, endless, visit);
    }
    const { cards, range } = seats[seat];
    const give = (hand: Card[] | Int32Array, own: number): void => {
      holes[seat] = Int32Array.from(hand);
      dealFrom(seat + 1, cards || endless ? shoe : without(shoe, hand), weight * own);
    };
    if (cards) return give(cards, 1);
    if (!range) return everyDraw([], dealt, shoe, endless, give);
    for (const each of range) {
      if (each.cards.every((card) => shoe.includes(card))) give(each.cards, each.weight);
    }
  }

  dealFrom(0, spot.shoe, 1);
  return { tally, deals };
}

/** `shareDone` says how far sampling has got, and 1 ends it. */
export function sampleAny(
  spot: Spot,
  random: Random,
  shareDone: (deals: number, tries: number) => number,
  tick: (share: number) => void,
): Count {
  const { rules, seats, dealt, board, shoe, endless } = spot;
  const tally = new Tally(seats.length), sharesOn = potSharer(seats.length, rules);
  const ends = seats.map(({ range = [] }) => {
    let sum = 0;
    return range.map(({ weight }) => sum += weight);
  });
  const fromRange = (seat: number): Card[] | undefined => {
    const at = seats[seat].range && random(2 ** 32) / 2 ** 32 * ends[seat].at(-1)!;
    return seats[seat].range?.[ends[seat].findIndex((end) => at! < end)].cards;
  };
  const toDraw = 5 - board.length +
    dealt * seats.filter(({ cards, range }) => !cards && !range).length;

  for (let tries = 1; shareDone(tally.total, tries - 1) < 1; tries++) {
    if (tries % 1024 === 0) tick(shareDone(tally.total, tries));
    const ranged = seats.map((_, seat) => fromRange(seat)),
      taken = ranged.flatMap((cards) => cards ?? []);
    if (new Set(taken).size < taken.length) continue;
    const drawn = endless
      ? Array.from({ length: toDraw }, () => pick(shoe, random))
      : deal(taken.length > 0 ? without(shoe, taken) : shoe, toDraw, random);
    const holes = seats.map(({ cards }, seat) => cards ?? ranged[seat] ?? drawn.splice(0, dealt));
    tally.add(sharesOn(holes, board.concat(drawn)), 1);
  }
  return { tally, deals: tally.total };
}
