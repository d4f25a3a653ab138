// Plays games straight from their bytes, two cards at a step. Each step waits for the one before
// it, so halving the steps nearly halves the time.

import type { AnswerBuffer } from "../../streaming/answer_buffer.ts";
import type { LineReader } from "../../streaming/line_reader.ts";
import * as steps from "./steps.ts";

// V8 folds a module's own constants into the loop, but reads imported ones each time.
const { ANNA, IVET, STATE, NO_CARD } = steps;
const LF = 10, CR = 13, SPACE = 32, ZERO = 48;

/** The scanner is done with fewer bytes than this before the tables would be built. */
const WORTH_TABLES = 2048;
let tables: steps.Steps | undefined;

export function shortcut(input: LineReader, answers: AnswerBuffer): void {
  if (!tables && input.bytesRead < WORTH_TABLES) return;
  tables ??= steps.buildSteps();
  // The worst case is "1\n", which gives "0 0\n".
  answers.reserve(2 * (input.end - input.at));
  while (input.at < input.end && playLine(tables, input, answers));
}

/** Takes the whole line, or leaves it all to the scanner. */
function playLine(
  { kinds, oneCard, twoCards }: steps.Steps,
  input: LineReader,
  answers: AnswerBuffer,
): boolean {
  const { bytes } = input, out = answers.bytes;
  let { at } = input, { length, count } = answers;
  for (let separator = SPACE; separator !== LF; separator = bytes[at++]) {
    if (separator !== SPACE && separator !== CR) return false;
    let first = kinds[bytes[at]];
    if (first === NO_CARD) continue;
    let step = 0, anna = 0, twiceIvet = 0;
    do {
      const second = kinds[bytes[at + 1]];
      step = second === NO_CARD
        ? oneCard[(step & STATE) + first]
        : twoCards[(step & STATE) + (first << 3 | second)];
      anna += step & ANNA;
      twiceIvet += step & IVET;
      at += second === NO_CARD ? 1 : 2;
      first = kinds[bytes[at]];
    } while (first !== NO_CARD);
    length = writeNumber(out, length, anna);
    out[length++] = SPACE;
    length = writeNumber(out, length, twiceIvet >> 1);
    out[length++] = LF;
    count++;
  }
  input.at = at;
  input.line++;
  answers.length = length;
  answers.count = count;
  return true;
}

function writeNumber(out: Uint8Array, at: number, number: number): number {
  if (number >= 10) at = writeNumber(out, at, number / 10 | 0);
  out[at] = ZERO + number % 10;
  return at + 1;
}
