// deno-lint-ignore-file no-import-prefix
// npm's poker libraries. They are named here and not in deno.json, to stay out of the product.

import * as apprentice from "npm:@poker-apprentice/hand-evaluator@4.3.0";
import phe from "npm:phe@0.6.0";
import oddsCalc from "npm:poker-odds-calc@0.0.14";
import pokersolver from "npm:pokersolver@2.1.4";

type Texts = string[];

/** phe numbers its cards as we do. Lower is better. */
export const pheCodes: (cards: number[]) => number = phe.evaluateCardCodes;

/** As quick as phe can name the winners. Each hand has the board in it, as a list or as one text. */
function pheWinnersOf<Hand>(evaluate: (hand: Hand) => number): (hands: Hand[]) => number[] {
  return (hands) => {
    let best = Infinity, found: number[] = [];
    for (let seat = 0; seat < hands.length; seat++) {
      const value = evaluate(hands[seat]);
      if (value < best) found = [seat];
      else if (value === best) found.push(seat);
      best = Math.min(best, value);
    }
    return found;
  };
}

export const pheWinners = pheWinnersOf<Texts>(phe.evaluateCards);
export const pheWinnersOfTexts = pheWinnersOf<string>(phe.evaluateBoard);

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
