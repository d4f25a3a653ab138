// A user's program, written against what came after second_program.ts. It must go on passing the
// type checker and giving these results, so add to it, and change nothing.

import * as poker from "@naipe/poker-rules";
import * as game from "@naipe/set-i-mig";
import { assertEquals, assertThrows } from "@std/assert";

export function useStudAndOmaha(): void {
  const studHands = ["Kh Kd Ks 9c 9d 2s 3s", "Ah 2c 3d 4s 8h Qc Qd"];
  const stud = poker.showdown(studHands, { rules: poker.STUD });
  assertEquals([stud.winners, stud.low], [[0], undefined]);

  const table = { board: "2c 7d 8s Kc Kh", rules: poker.OMAHA_5_HI_LO };
  const omaha = poker.showdown(["AhAdQsQc9d", "As3dJhTh9c"], table);
  assertEquals([omaha.winners, omaha.low?.winners], [[0], [1]]);

  // A hand that lacks one card has a deal for each card that is left.
  const fiveCards: poker.Rules = { ...poker.STUD, handSize: 5 };
  assertEquals(poker.odds(["Kh Kd Ks 9c 9d 2s"], { rules: poker.STUD }).deals, 46);
  assertEquals(poker.odds(["Kh Kd Ks 9c"], { rules: fiveCards }).deals, 48);
}

export function useDraws(): void {
  const table = { board: "2h 7h 9c Js", dead: "Qh", rules: poker.STANDARD };
  const [draw]: poker.Draw[] = poker.draws("AhKh", table);
  const name: string = draw.name;
  const cards: string[] = draw.cards;
  assertEquals(name, "flush draw");
  assertEquals(cards, ["Jh", "Th", "9h", "8h", "6h", "5h", "4h", "3h"]);
}

export function useSpellings(): void {
  const sizes = {
    "*": 1326,
    "xx": 1326,
    "QQ;KK AA": 18,
    "T9s-65s": 20,
    "AsK": 4,
    "Ac??": 51,
    "A?K?": 16,
    "?h?h": 78,
    "100%": 1326,
  };
  for (const [range, size] of Object.entries(sizes)) {
    assertEquals(poker.parseRange(range).length, size, range);
  }
  for (const range of ["QQ@50", "[50]QQ[/50]"]) {
    assertEquals(poker.parseRange(range)[0].weight, 0.5, range);
  }
  assertEquals(poker.parseRange("AA", poker.OMAHA).length, 6961);
  assertThrows(() => poker.parseRange("QQ:0,25"), poker.UnknownRangeError);
}

export function useWarnings(): void {
  const warnings: poker.RangeWarning[] = [];
  for (const range of ["T9s+", "AA,JJ:50", "AA@33,33", "15%"]) {
    poker.parseRange(range, poker.STANDARD, (warning) => warnings.push(warning));
  }
  assertEquals(warnings.map(({ kind }) => kind), ["plus", "weight", "comma", "order"]);
  const { part, other, message }: { part: string; other?: string; message: string } = warnings[0];
  assertEquals([part, other, typeof message], ["T9s+", "T9s-AKs", "string"]);

  const odds = poker.odds(["AA", "T9s+"], { board: "2h 7h 9c Js 3d" });
  assertEquals(odds.warnings, [warnings[0]]);
}

export function useCategories(): void {
  const alone = poker.odds(["AhKh"], { board: "2h 7h 9c Js", categories: true });
  const flush: number | undefined = alone.hands[0].categories?.flush;
  assertEquals(flush, 9 / 46);

  const parsed: poker.Combination[] = poker.parseRange("QQ");
  assertEquals(poker.odds(["AhKh", parsed], { board: "2h 7h 9c Js 3d" }).deals, 6);
}

export function useHalves(): void {
  const hands = ["AhAdQsQc", "As3dJhTh"];
  const table = { board: "2c 7d 8s Kc", rules: poker.OMAHA_HI_LO };
  const { high, low }: poker.HandOdds = poker.odds(hands, table).hands[1];
  assertEquals([high, low], [0.05, 0.5]);

  const outs = poker.outs(hands, table);
  const [now, next]: poker.Leaders[] = [outs, outs.cards[0]];
  assertEquals([now.ahead, now.high, now.low], [[0, 1], [0], [1]]);
  assertEquals([next.ahead, next.high, next.low], [[1], [1], [1]]);
}

export function useBoardsAndButton(): void {
  const twice: poker.PotOptions = { boards: ["2c7d9sJc3h", "2c7d9sJcKs"], deadMoney: 1 };
  const { pots, payouts } = poker.settle(["AhAd", "KhKd"], [10, 10], twice);
  const boards: (number | undefined)[] = pots[0].awards.map(({ board }) => board);
  assertEquals(boards, [0, 1]);
  assertEquals(payouts, [11, 10]);

  const split: poker.PotOptions = { board: "AsKsQsJsTs", deadMoney: 1, button: 0 };
  assertEquals(poker.settle(["2h3d", "2c3h"], [10, 10], split).payouts, [10, 11]);
}

export function useHouseRules(): void {
  const rules: game.Rules = { ...game.SET_I_MIG, limit: 19, annaStandsOn: 16 };
  const states: game.MachineState[] = game.roundMachine(rules);
  assertEquals(states.length > game.roundMachine().length, true);
}
