// deno-lint-ignore-file no-import-prefix
// npm's poker libraries. They are named here and not in deno.json, to stay out of the product.

import * as apprentice from "npm:@poker-apprentice/hand-evaluator@4.3.0";
import phe from "npm:phe@0.6.0";
import oddsCalc from "npm:poker-odds-calc@0.0.14";
import pokersolver from "npm:pokersolver@2.1.4";

type Texts = string[];

/** phe numbers its cards as we do. Lower is better. */
export const pheCodes: (cards: number[]) => number = phe.evaluateCardCodes;

export function pheWinners(hands: Texts[]): number[] {
  const values = hands.map((hand): number => phe.evaluateCards(hand));
  return [...hands.keys()].filter((i) => values[i] === Math.min(...values));
}

export function pokersolverRank(hand: Texts): number {
  return pokersolver.Hand.solve(hand).rank;
}

export function pokersolverWinners(hands: Texts[]): number[] {
  const solved = hands.map((hand) => pokersolver.Hand.solve(hand));
  const winners = pokersolver.Hand.winners(solved);
  return [...hands.keys()].filter((i) => winners.includes(solved[i]));
}

export function apprenticeRank(hand: Texts): number {
  return apprentice.evaluate({ holeCards: hand as never }).strength;
}

/** The boards that the first hand wins alone. */
export function apprenticeWins(holes: Texts[]): number {
  return apprentice.equityHoldem(holes as never, [])[0].wins;
}

export function oddsCalcWins(holes: Texts[]): number {
  const table = new oddsCalc.TexasHoldem();
  for (const hole of holes) table.addPlayer(hole as [string, string]);
  return table.exhaustive().calculate().getPlayers()[0].getWins();
}
