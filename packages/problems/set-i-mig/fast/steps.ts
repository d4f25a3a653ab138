// The game as tables, made from the readable round. A step is the next state times 64, plus 1 if Anna
// won a round on the way, or 8 if Ivet did. Those marks can be added up over four steps.

import { formatSpanishCards, SPANISH_CARDS } from "@naipe/cards/core";
import { halfPoints, roundMachine } from "@naipe/set-i-mig";
import { SPACE } from "@naipe/streaming/line_reader";

const ROW = 64, STATES = 256, MARKS = { anna: 1, ivet: 8 };
export const STATE = -ROW;
/** Steps to two states that are never left: a blank has ended the game, or it holds a stray byte. */
export const OVER = (STATES - 2) * ROW, SPOILT = (STATES - 1) * ROW;
/** Cards of equal worth play alike, which leaves eight kinds of card, and these. */
const BLANK = 8, STRAY = 9;

/** By two bytes, as a little-endian number. */
export const PAIRS: Uint16Array = new Uint16Array(1 << 16);
/** By a state times 64, plus a pair. */
export const STEPS: Uint16Array = new Uint16Array(2 * STATES * ROW);

/** Pairs of cards have the first half of `STEPS` to themselves, so that it fits the fastest cache. */
function pairOf(first: number, second: number): number {
  if (first < BLANK && second < BLANK) return 8 * first + second;
  return STATES * ROW + (first < BLANK ? 2 + 2 * first + second : first) - BLANK;
}

export function fillTables(): void {
  const worths = [...new Set(SPANISH_CARDS.map((card) => halfPoints(card)))];
  const machine = roundMachine();
  const kinds = new Uint16Array(256).fill(BLANK).fill(STRAY, SPACE + 1);
  const oneByte = new Uint16Array(STATES * ROW).fill(OVER).fill(SPOILT, SPOILT);
  machine.forEach((_, state) => oneByte[state * ROW + STRAY] = SPOILT);
  SPANISH_CARDS.forEach((card, index) => {
    const kind = worths.indexOf(halfPoints(card)), letter = formatSpanishCards([card]);
    kinds[letter.charCodeAt(0)] = kinds[letter.toLowerCase().charCodeAt(0)] = kind;
    machine.forEach(({ after: { [index]: next } }, state) => {
      oneByte[state * ROW + kind] = typeof next === "number" ? next * ROW : MARKS[next];
    });
  });
  for (let second = 0; second <= STRAY; second++) {
    const pairs = kinds.map((first) => pairOf(first, second));
    kinds.forEach((kind, byte) => kind === second && PAIRS.set(pairs, byte << 8));
    for (let first = 0; first <= STRAY; first++) {
      const pair = pairOf(first, second);
      for (let state = 0; state < oneByte.length; state += ROW) {
        const step = oneByte[state + first];
        STEPS[state + pair] = oneByte[(step & STATE) + second] + (step & ~STATE);
      }
    }
  }
}
