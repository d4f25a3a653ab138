// A ten written `10` moves the cards after it. Such lines are copied with `T`, and the copy is read.

import * as reader from "@naipe/streaming/line_reader";
import type { Oddities } from "@naipe/streaming/solver";
import { type Lines, readCleanDuels } from "./clean_duels.ts";

// V8 folds a module's own constants into the loop, but reads imported ones each time.
const { POSITION, SPACE } = reader;
const ONES = 0x31313131, ZERO = 0x30, LETTER_T = 0x54;
const LONGEST_DUEL = 64, LONGEST_COPY = 1024;
const BYTES = new Uint8Array(LONGEST_COPY + 2 * LONGEST_DUEL), VIEW = new DataView(BYTES.buffer);
/** Where in the copy each ten is. */
const TENS = new Int32Array(BYTES.length);
const copy: Lines = { bytes: BYTES, view: VIEW, at: 0, end: 0, line: 0 };

/** As `readCleanDuels`, for some of the lines that come next if the first has such a ten. */
export function readWithLongTens(
  input: Lines,
  hands: Int32Array,
  first: number,
  repeats: Oddities,
): number {
  let tens = fillCopy(input);
  if (tens === 0) return first;
  const count = readCleanDuels(copy, hands, first, repeats);
  while (tens > 0 && TENS[tens - 1] >= copy.at) tens--;
  input.at += copy.at + tens;
  input.line = copy.line;
  return count;
}

/** Goes four bytes at a time from one `1` to the next. Returns how many tens it shortened. */
function fillCopy({ bytes, view, at: start, end, line }: Lines): number {
  let at = start | 0, length = 0, tens = 0, stop = Math.min(end, start + LONGEST_DUEL) | 0;
  while (at < stop) {
    const word = view.getInt32(at & POSITION, true), others = word ^ ONES;
    const ones = others - 0x01010101 & ~others & 0x80808080;
    VIEW.setInt32(length & POSITION, word, true);
    if (ones === 0) {
      at = at + 4 | 0;
      length = length + 4 | 0;
      continue;
    }
    const passed = 31 - Math.clz32(ones & -ones) >> 3;
    at += passed;
    length += passed;
    if (bytes[at + 1] !== ZERO || at > start && bytes[at - 1] > SPACE) break;
    BYTES[TENS[tens++] = length++] = LETTER_T;
    at += 2;
    stop = Math.min(end, start + LONGEST_COPY) | 0;
  }
  // No clean line has a zero, so one that was cut short is not taken.
  BYTES[length] = 0;
  copy.at = 0;
  copy.end = length;
  copy.line = line;
  return tens;
}
