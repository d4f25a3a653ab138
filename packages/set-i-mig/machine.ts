import { SPANISH_CARDS, type SpanishCard } from "@naipe/cards/core";
import { playRound, type Round } from "./round.ts";
import { halfPoints, type Player, type Rules, SET_I_MIG } from "./rules.ts";

/** A situation within a round. */
export interface MachineState {
  /** A shortest run of cards that leads to it. */
  opening: SpanishCard[];
  /** For each of `SPANISH_CARDS`: the index of the next state, or the winner if the round ends. */
  after: (number | Player)[];
}

/**
 * Every situation that a round can be in, found by playing it: the basis
 * for table-driven solvers and for exact probabilities. Rounds start in state 0.
 */
export function roundMachine(rules: Rules = SET_I_MIG): MachineState[] {
  const states: MachineState[] = [{ opening: [], after: [] }];
  const indexes = new Map<number, number>();
  for (const { opening, after } of states) {
    for (const card of SPANISH_CARDS) {
      const cards = [...opening, card];
      const round = playRound(cards, 0, rules);
      const key = situation(round, rules);
      if (!round.winner && !indexes.has(key)) {
        indexes.set(key, states.push({ opening: cards, after: [] }) - 1);
      }
      after.push(round.winner ?? indexes.get(key)!);
    }
  }
  return states;
}

/** All that the rest of a round depends on, a byte for each total. */
function situation({ anna, annaTotal, ivetTotal, ivetTarget = 0 }: Round, rules: Rules): number {
  const hidden = ivetTarget ? 0 : halfPoints(anna[0], rules);
  return annaTotal | hidden << 8 | ivetTarget << 16 | ivetTotal << 24;
}
