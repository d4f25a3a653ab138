// A user's program, written against the exports that came after those of program.ts. It must go on
// passing the type checker and giving these results, so add to it, and change nothing.

import * as cards from "@naipe/cards";
import * as core from "@naipe/cards/core";
import * as poker from "@naipe/poker-rules";
import * as hands from "@naipe/poker-rules/hands";
import { assert, assertEquals, assertThrows } from "@std/assert";

export function useShoe(): void {
  const shoe: cards.Shoe = cards.shuffledShoe({ seed: 7 });
  const dealt: cards.Card[] = shoe.deal(3), left: number = shoe.left;
  assertEquals([dealt, left, cards.shuffledShoe().left], [[33, 41, 15], 49, 52]);
  assertEquals(cards.shuffledShoe({ cards: [0, 1, 2], seed: 7 }).deal(3), [0, 2, 1]);
  assertThrows(() => shoe.deal(50), RangeError);
}

export function useCore(): void {
  const [rank, suit]: [core.Rank, core.Suit] = [core.ACE, 2];
  const ace: core.Card = core.card(rank, suit);
  assertEquals([ace, core.rankOf(ace), core.suitOf(ace), core.JOKER], [50, 14, 2, 52]);
  assertEquals([core.deck().length, core.deck()[0], core.deck()[51]], [52, 0, 51]);
  assertEquals([core.parseCard("A♥"), ...core.parseCards("2c, Joker")], [50, 0, 52]);
  assertEquals([core.formatCard(35), core.displayCard(35)], ["Ts", "10♠"]);
  assertEquals(core.rankName(12), "Queen");
  const spanish: readonly core.SpanishCard[] = core.SPANISH_CARDS;
  assertEquals(core.formatSpanishCards(spanish), "1234567SCR");
  assertEquals(core.parseSpanishCards("7sR"), [7, 10, 12]);
  const unknown: core.UnknownCardError = assertThrows(
    () => cards.parseCard("Xx"),
    core.UnknownCardError,
  );
  assertEquals(unknown.text, "Xx");
}

export function useHands(): void {
  const ruleSets: hands.Rules[] = [hands.POKER_HANDS, hands.POKER_RACE];
  const scores: number[] = ruleSets.map((rules) => hands.evaluator(rules).five(48, 0, 4, 8, 13));
  const category: hands.Category = hands.categoryOf(scores[1], hands.POKER_RACE);
  assertEquals([scores, category], [[0x0e5432, 0x45432e], "straight"]);
  assertEquals(hands.showdown(["AhKh", "AsQd"], { board: "Ad 9c 7s 4h 2d" }).winners, [0]);
}

export function useRuleSets(): void {
  const board = "2c 7d 8s Kc Kh";
  const words: string[] = [
    poker.describe("As Ah"),
    poker.describe("As Ks", { board: "Qs Js Ts" }),
    poker.describe("Ah Ad 3c 4c Kd", { board, rules: poker.OMAHA_5 }),
    poker.describe("Ah Ad 3c 4c Kd Ks", { board, rules: poker.OMAHA_6 }),
  ];
  assertEquals(words, [
    "a pair of aces",
    "a royal flush",
    "three kings, with A 8",
    "four kings, with an 8",
  ]);

  const own: poker.Rules = { ...poker.STANDARD, wins: "low", aceLow: true, noBoard: true };
  const kinds: poker.Rules["wins"][] = ["high", "low", "high-low"];
  const winners = (rules: poker.Rules): number[] =>
    poker.showdown(["Ah 2c 3d 4s 6h", "7h 5c 4d 3s 2h", "Kh Kd 9c 9d 2s"], { rules }).winners;
  assertEquals([poker.RAZZ, poker.DEUCE_TO_SEVEN, own].map(winners), [[0], [1], [0]]);
  assertEquals(kinds.map((wins) => winners({ ...poker.STANDARD, wins })), [[2], [1], [2]]);
  assertEquals(poker.bestHand("Ah 2c 3d 4s 5h", { rules: poker.RAZZ }).ranks, [5, 4, 3, 2, 1]);

  const omaha = poker.showdown(["AhAdQsQc", "As3dJhTh"], { board, rules: poker.OMAHA_HI_LO });
  const low: poker.Showdown | undefined = omaha.low;
  assertEquals([omaha.winners, low?.winners, low?.hands[1].ranks], [[0], [1], [8, 7, 3, 2, 1]]);
  const stud = (other: string): number[] | undefined =>
    poker.showdown(["Kh Kd Ks 9c 9d 2s 3s", other], { rules: poker.STUD_HI_LO }).low?.winners;
  assertEquals([stud("Ah 2c 3d 4s 8h Qc Qd"), stud("Ah 2c 3d 4s 9h Qc Qd")], [[1], undefined]);
}

export function useRanges(): void {
  const [combination]: poker.Combination[] = poker.parseRange("AhKh:0.5");
  const pair: cards.Card[] = combination.cards, weight: number = combination.weight;
  assertEquals([pair, weight], [[50, 46], 0.5]);
  const ranges = "QQ AKs AKo AK QQ+ A2s+ 22-66 A2s-A5s random QQ+,KK:0".split(" ");
  assertEquals(ranges.map((range) => poker.parseRange(range).length), [
    6,
    4,
    12,
    16,
    18,
    48,
    30,
    16,
    1326,
    12,
  ]);
  assertEquals(poker.parseRange("random", poker.SHORT_DECK).length, 630);

  const { deals, exact, hands } = poker.odds(["AhAd", "random"], { board: "2h 7h 9c Js 3d" });
  assertEquals([deals, exact, hands[0].wins, hands[0].ties], [990, true, 868, 1]);

  const stop = new AbortController(), shares: number[] = [];
  const options: poker.OddsOptions = {
    exact: true,
    signal: stop.signal,
    onProgress(share: number): void {
      shares.push(share);
      stop.abort(new Error("enough"));
    },
  };
  assertThrows(() => poker.odds(["AhKh", "random"], options), Error, "enough");
  assert(shares[0] >= 0 && shares[0] <= 1);
}

export function useOuts(): void {
  const table = { board: "2h 7h 9c Js", dead: "Qc", rules: poker.STANDARD };
  const outs: poker.Outs = poker.outs(["AhAd", "QsQd"], table);
  const ahead: number[] = outs.ahead, next: { card: string; ahead: number[] }[] = outs.cards;
  assertEquals([ahead, next.map(({ card, ahead }) => [card, ahead])], [[0], [["Qh", [1]]]]);
}

export function usePots(): void {
  const options: poker.PotOptions = {
    board: "2c 7d 8s Kc Kh",
    rules: poker.OMAHA_HI_LO,
    deadMoney: 1,
  };
  const { pots, returned, payouts }: poker.Settlement = poker.settle(
    ["AhAdQsQc", "As3dJhTh", "Ac3h9d9c", null],
    [10, 10, 50, 14],
    options,
  );
  assertEquals([returned, payouts], [[0, 0, 36, 0], [21, 10, 54, 0]]);
  assertEquals(pots.map(({ chips, seats }: poker.Pot) => [chips, seats]), [[41, [0, 1, 2]], [8, [
    2,
  ]]]);
  const awards: poker.Award[] = pots.flatMap(({ awards }) => awards);
  const halves: ("high" | "low" | undefined)[] = awards.map(({ half }) => half);
  const shown: (poker.Showdown | undefined)[] = awards.map(({ showdown }) => showdown);
  assertEquals(halves, ["high", "low", undefined]);
  assertEquals(shown.map((each) => each?.winners), [[0], [1, 2], undefined]);
  const { seat, chips, odd }: { seat: number; chips: number; odd: boolean } = awards[1].winners[0];
  const reason: string = awards[2].reason;
  assertEquals([seat, chips, odd, reason], [1, 10, false, "no other hand is in this pot"]);
}

export function useErrors(): void {
  const range: poker.UnknownRangeError = assertThrows(
    () => poker.parseRange("QQ+,Kx"),
    poker.UnknownRangeError,
  );
  const noDeal: poker.NoDealError = assertThrows(
    () => poker.odds(["AA", "AA", "AA"]),
    poker.NoDealError,
  );
  assertEquals([range.text, range instanceof poker.UnknownCardError], ["Kx", true]);
  assertEquals(
    new poker.UnknownRangeError("x", "why").message,
    'cannot read hand or range "x": why',
  );
  assertEquals([noDeal.name, new poker.NoDealError().name], ["NoDealError", "NoDealError"]);

  const few = assertThrows(() => poker.bestHand("Ah"), poker.CardCountError);
  const expected: string = few.expected, holder: "hand" | "board" | "deck" = few.holder;
  assertEquals([expected, holder], ["5 to 7", "hand"]);
  const long = assertThrows(
    () => poker.odds(["AhKh", "QsQd"], { board: "2c3c4c5c6c7c" }),
    poker.CardCountError,
  );
  assertEquals([long.expected, long.holder], ["0 to 5", "board"]);
}
