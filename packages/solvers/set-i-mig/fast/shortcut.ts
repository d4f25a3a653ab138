// Plays games straight from their bytes, two at a step, and four steps before it asks whether the
// game has ended. Where a short game ends cannot be predicted, so a branch would cost more than steps.

import type { Rules } from "@naipe/set-i-mig";
import * as reader from "@naipe/streaming/line_reader";
import type { Shortcut } from "@naipe/streaming/line_solver";
import * as tables from "./steps.ts";

// V8 folds a module's own constants into the loop, but reads imported ones each time.
const { STATE, MARKS: { anna: ANNA } } = tables, { CR, LF, POSITION, SPACE } = reader;
const ZERO = 48;

/** It takes whole lines, and leaves to the scanner all of the first that is not clean. */
export function gameShortcut(rules: Rules): Shortcut {
  const { pairs: PAIRS, steps: STEPS, over: OVER, spoilt: SPOILT } = tables.tablesOf(rules);
  return (input, answers) => {
    // The worst case is "1\n", which gives "0 0\n".
    answers.reserve(2 * (input.end - input.at));
    const { bytes, view, end } = input, out = answers.view;
    let { at } = input, { length, count } = answers;
    let start = at, step = 0, anna = 0, all = 0;
    while (at < end) {
      at &= POSITION;
      const low = view.getInt32(at, true), high = view.getInt32(at + 4, true);
      const first = STEPS[(step & STATE) + PAIRS[low & 0xffff]];
      const second = STEPS[(first & STATE) + PAIRS[low >>> 16]];
      const third = STEPS[(second & STATE) + PAIRS[high & 0xffff]];
      step = STEPS[(third & STATE) + PAIRS[high >>> 16]];
      const marks = first + second + third + step & ~STATE;
      // This divides by Anna's mark.
      anna = anna + (marks * 57 >> 9) | 0;
      all = all + marks | 0;
      if (step < OVER) {
        at += 8;
        continue;
      }
      if (step >= SPOILT) return;

      // This does not wait for the steps, so the next game can start while they go on.
      const inLow = beforeBlank(low);
      at += inLow + (beforeBlank(high) & -(inLow >> 2));
      if (at > start) {
        length = writeScore(out, length, anna, all - ANNA * anna | 0);
        count++;
      }
      let blank = bytes[at++];
      if (blank === CR) blank = bytes[at++];
      if (blank === LF) {
        input.at = at;
        input.line++;
        answers.length = length;
        answers.count = count;
      } else if (blank !== SPACE) return;
      start = at;
      step = anna = all = 0;
    }
  };
}

/** How many of a word's four bytes come before a blank, if all of those are cards. */
function beforeBlank(word: number): number {
  const blanks = word - 0x21212121 & 0x80808080;
  return 32 - Math.clz32(~blanks & blanks - 1) >> 3;
}

function writeScore(out: DataView, at: number, anna: number, ivet: number): number {
  if (anna > 9 || ivet > 9) return writeNumber(out, writeNumber(out, at, anna, SPACE), ivet, LF);
  out.setInt32(at, ZERO + anna | SPACE << 8 | ZERO + ivet << 16 | LF << 24, true);
  return at + 4;
}

function writeNumber(out: DataView, at: number, number: number, follower: number): number {
  if (number > 9) at = writeNumber(out, at, number / 10 | 0, 0) - 1;
  out.setUint16(at, ZERO + number % 10 | follower << 8, true);
  return at + 2;
}
