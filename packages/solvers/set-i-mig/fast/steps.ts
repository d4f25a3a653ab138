// The game as tables, made from the readable round. A step is the next state times 64, plus 1 if Ivet
// won a round on the way, or 9 if Anna did. Those marks can be added up over four steps.

import { formatSpanishCards, SPANISH_CARDS } from "@naipe/cards/core";
import { halfPoints, roundMachine, type Rules } from "@naipe/set-i-mig";
import { SPACE } from "@naipe/streaming/line_reader";

const ROW = 64;
export const STATE = -ROW;
/** In eight cards Ivet can win eight rounds, and Anna four. */
export const MARKS = { ivet: 1, anna: 9 };
/** Cards of equal worth play alike, which leaves eight kinds of card, and these. */
const BLANK = 8, STRAY = 9;

export interface Tables {
  /** By two bytes, as a little-endian number. */
  pairs: Uint16Array | Int32Array;
  /** By a state times 64, plus a pair. */
  steps: Uint16Array | Int32Array;
  /** Steps to two states that are never left: a blank has ended the game, or it holds a stray byte. */
  over: number;
  spoilt: number;
}

export function tablesOf(rules: Rules): Tables {
  const worths = [...new Set(SPANISH_CARDS.map((card) => halfPoints(card, rules)))];
  const machine = roundMachine(rules);
  const over = machine.length * ROW, spoilt = over + ROW, size = spoilt + ROW;
  // The usual rules then fit the fastest cache.
  const Table = size < 0xffff - ROW ? Uint16Array : Int32Array;
  const pairs = new Table(1 << 16), steps = new Table(2 * size);

  /** Pairs of cards have the first half of `steps` to themselves, for the cache too. */
  function pairOf(first: number, second: number): number {
    if (first < BLANK && second < BLANK) return 8 * first + second;
    return size + (first < BLANK ? 2 + 2 * first + second : first) - BLANK;
  }

  const kinds = new Int32Array(256).fill(BLANK).fill(STRAY, SPACE + 1);
  const oneByte = new Int32Array(size).fill(over).fill(spoilt, spoilt);
  machine.forEach((_, state) => oneByte[state * ROW + STRAY] = spoilt);
  SPANISH_CARDS.forEach((card, index) => {
    const kind = worths.indexOf(halfPoints(card, rules)), letter = formatSpanishCards([card]);
    kinds[letter.charCodeAt(0)] = kinds[letter.toLowerCase().charCodeAt(0)] = kind;
    machine.forEach(({ after: { [index]: next } }, state) => {
      oneByte[state * ROW + kind] = typeof next === "number" ? next * ROW : MARKS[next];
    });
  });
  for (let second = 0; second <= STRAY; second++) {
    const row = new Table(kinds.map((first) => pairOf(first, second)));
    kinds.forEach((kind, byte) => kind === second && pairs.set(row, byte << 8));
  }
  for (let state = 0; state < size; state += ROW) {
    for (let first = 0; first <= STRAY; first++) {
      const step = oneByte[state + first];
      for (let second = 0; second <= STRAY; second++) {
        steps[state + pairOf(first, second)] = oneByte[(step & STATE) + second] + (step & ~STATE);
      }
    }
  }
  return { pairs, steps, over, spoilt };
}
