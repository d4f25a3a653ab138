// poker-rules beside npm's libraries, in one process. Name parts, such as `agree`, to run only those.

import { card, deal, deck, formatCard, seededRandom } from "@naipe/cards";
import { bestHand, evaluator, odds, showdown, STANDARD, winners } from "@naipe/poker-rules";
import { heading, median, milliseconds, row, times } from "./measure.ts";
import { ranges } from "./ranges.ts";
import * as peers from "./peers.ts";

const random = seededRandom(1), shoe = deck();

/** Median milliseconds of each action, run in turns. Each returns something, so none is idle. */
function inTurns(actions: (() => number)[], turns: number): number[] {
  const rounds = Array.from({ length: turns }, () => actions.map(milliseconds));
  return actions.map((_, i) => median(rounds.map((round) => round[i])));
}

/** One hand for each multiset of ranks, in mixed suits and, where it can be, in one suit. */
function everyKind(size: number, ranks: number[] = []): number[][] {
  if (ranks.length === size) {
    const flush = new Set(ranks).size === size ? [ranks.map((rank) => card(rank, 0))] : [];
    return [ranks.map((rank, i) => card(rank, i % 4)), ...flush];
  }
  const lowest = ranks.at(-1) ?? 2;
  return Array.from({ length: 15 - lowest }, (_, i) => lowest + i)
    .flatMap((rank) => rank === ranks.at(-4) ? [] : everyKind(size, [...ranks, rank]));
}

function sumOfFives(cards: Uint8Array): number {
  const { five } = evaluator();
  let sum = 0;
  for (let i = 0; i < cards.length; i += 5) {
    sum ^= five(cards[i], cards[i + 1], cards[i + 2], cards[i + 3], cards[i + 4]);
  }
  return sum;
}

function sumOfSevens(cards: Uint8Array): number {
  const { seven } = evaluator();
  let sum = 0;
  for (let i = 0; i < cards.length; i += 7) {
    sum ^= seven(
      cards[i],
      cards[i + 1],
      cards[i + 2],
      cards[i + 3],
      cards[i + 4],
      cards[i + 5],
      cards[i + 6],
    );
  }
  return sum;
}

function sumOfPhe(hands: number[][]): number {
  let sum = 0;
  for (let i = 0; i < hands.length; i++) sum ^= peers.pheCodes(hands[i]);
  return sum;
}

function tables(): void {
  const [fives, sevens] = [5, 7].map((size) => Uint8Array.from(everyKind(size).flat()));
  // Count the bytes of every typed array that the first use makes.
  let bytes = 0;
  const real = { Int32Array, Uint16Array };
  for (const [name, type] of Object.entries(real)) {
    const construct = (_: unknown, args: unknown[]): object => {
      const array = Reflect.construct(type, args);
      bytes += array.byteLength;
      return array;
    };
    Object.assign(globalThis, { [name]: new Proxy(type, { construct }) });
  }
  const firstUse = milliseconds(() => evaluator(STANDARD).seven(0, 5, 10, 15, 20, 25, 30));
  Object.assign(globalThis, real);
  heading("Tables", "First use", "Filling every five-card slot", "Then every seven-card slot");
  const fills = [() => sumOfFives(fives), () => sumOfSevens(sevens)].map(milliseconds);
  row(
    `${(bytes / 1e3).toFixed(0)} KB`,
    ...[firstUse, ...fills].map((time) => `${time.toFixed(0)} ms`),
  );
}

function ranking(): void {
  heading(
    "Random hands",
    "`evaluator`",
    "Over `phe` card codes",
    "`bestHand`",
    "Over `pokersolver`",
    "Over `@poker-apprentice`",
  );
  for (const [size, sumOfOurs] of [[5, sumOfFives], [7, sumOfSevens]] as const) {
    const hands = Array.from({ length: 1e6 }, () => deal(shoe, size, random));
    const cards = Uint8Array.from(hands.flat());
    const texts = hands.slice(0, 1e4).map((hand) => hand.map(formatCard));
    const onTexts = (rank: (hand: string[]) => number) => (): number =>
      texts.reduce((sum, hand) => sum + rank(hand), 0);
    const [ours, phe, readable, pokersolver, apprentice] = inTurns([
      () => sumOfOurs(cards),
      () => sumOfPhe(hands),
      ...[(hand: string[]) => bestHand(hand).score, peers.pokersolverRank, peers.apprenticeRank]
        .map(onTexts),
    ], 15);
    const nanoseconds = (time: number, count: number): string =>
      `${Number((1e6 * time / count).toPrecision(2))} ns`;
    row(
      `${size} cards`,
      nanoseconds(ours, hands.length),
      times(phe / ours),
      nanoseconds(readable, texts.length),
      times(pokersolver / readable),
      times(apprentice / readable),
    );
  }
}

function naming(): void {
  heading("Who wins, from text", "`winners`", "Time over `phe`", "`showdown`", "Time over `phe`");
  for (const players of [2, 6]) {
    for (const isList of [true, false]) {
      const written = (cards: string[]) => isList ? cards : cards.join(" ");
      const deals = Array.from({ length: 20_000 }, () => {
        const board = deal(shoe, 5 + 2 * players, random).map(formatCard);
        const holes = Array.from({ length: players }, () => board.splice(5, 2));
        const whole = holes.map((hole) => written([...hole, ...board]));
        return { hands: holes.map(written), board: written(board), whole };
      });
      const ofPhe = isList ? peers.pheWinners : peers.pheWinnersOfTexts;
      const [ours, worded, phe] = inTurns([
        () => deals.reduce((sum, { hands, board }) => sum + winners(hands, { board })[0], 0),
        () =>
          deals.reduce((sum, { hands, board }) => sum + showdown(hands, { board }).winners[0], 0),
        () => deals.reduce((sum, { whole }) => sum + ofPhe(whole)[0], 0),
      ], 15);
      const cells = (
        time: number,
      ) => [`${Math.round(1e6 * time / deals.length)} ns`, times(time / phe)];
      row(`${players} hands, as ${isList ? "lists" : "texts"}`, ...cells(ours), ...cells(worded));
    }
  }
}

function preflop(): void {
  heading(
    "Exact odds before the flop",
    "`odds`",
    "Over `@poker-apprentice`",
    "Over `poker-odds-calc`",
  );
  for (const duel of ["Ah Kh, Qs Qd", "Ac Kd, 7h 2s", "Jc Tc, 9d 8d"]) {
    const holes = duel.split(", ").map((hole) => hole.split(" "));
    const { wins } = odds(holes).hands[0];
    const checked = (count: (holes: string[][]) => number) => (): number => {
      if (count(holes) !== wins) throw new Error(`${count.name} disagrees on ${duel}`);
      return wins;
    };
    const [ours, apprentice] = inTurns([
      checked(() => odds(holes).hands[0].wins),
      checked(peers.apprenticeWins),
    ], 9);
    row(
      duel,
      `${ours.toFixed(0)} ms`,
      times(apprentice / ours),
      times(milliseconds(checked(peers.oddsCalcWins)) / ours),
    );
  }
}

function agree(deals = 100_000): void {
  for (let i = 0; i < deals; i++) {
    const players = 2 + random(5);
    const board = deal(shoe, 5 + 2 * players, random).map(formatCard);
    const holes = Array.from({ length: players }, () => board.splice(5, 2));
    const ours = winners(holes, { board }).join();
    for (const theirs of [peers.pheWinners, peers.pokersolverWinners]) {
      if (theirs(holes.map((hole) => [...hole, ...board])).join() === ours) continue;
      throw new Error(
        `${theirs.name || "phe"} disagrees on ${holes.join(" against ")} with ${board}`,
      );
    }
  }
  console.log(`\nWinners agree with phe and pokersolver on ${deals} deals of 2 to 6 players.`);
}

const PARTS = { tables, ranking, naming, ranges, preflop, agree };
for (const name of Deno.args.length > 0 ? Deno.args : Object.keys(PARTS)) PARTS[name]();
