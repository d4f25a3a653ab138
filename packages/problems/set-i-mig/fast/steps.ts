// The game as tables, made from the readable round. A step is the next state times 128, plus a bit
// for the player who won a round on the way. Two cards cannot end two rounds.

import { formatSpanishCards, SPANISH_CARDS } from "@naipe/cards";
import { halfPoints, roundMachine } from "@naipe/set-i-mig";

export const ANNA = 1, IVET = 2, STATE = ~127, NO_CARD = 8;

export interface Steps {
  /** The kind of card that a byte spells. Cards of equal worth play alike, which leaves eight. */
  kinds: Uint8Array;
  /** By state times 128, plus the first card's kind, plus 8 times the second's, or `NO_CARD`. */
  twoCards: Uint16Array;
}

export function buildSteps(): Steps {
  const worths = [...new Set(SPANISH_CARDS.map((card) => halfPoints(card)))];
  const machine = roundMachine();
  const kinds = new Uint8Array(256).fill(NO_CARD);
  const oneCard = new Uint16Array(machine.length * 128);
  SPANISH_CARDS.forEach((card, index) => {
    const kind = worths.indexOf(halfPoints(card)), letter = formatSpanishCards([card]);
    kinds[letter.charCodeAt(0)] = kinds[letter.toLowerCase().charCodeAt(0)] = kind;
    machine.forEach(({ after: { [index]: next } }, state) => {
      oneCard[state * 128 + kind] = next === "anna" ? ANNA : next === "ivet" ? IVET : next * 128;
    });
  });
  const twoCards = oneCard.map((_, i) => {
    const first = oneCard[i & (STATE | 7)], second = (i & ~STATE) >> 3;
    return second < NO_CARD ? oneCard[(first & STATE) + second] | first & ~STATE : first;
  });
  return { kinds, twoCards };
}
