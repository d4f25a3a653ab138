// Plays games straight from their bytes, two cards at a step. Each step waits for the one before
// it, so halving the steps nearly halves the time.

import type { LineReader } from "../../reading/line_reader.ts";
import type { AnswerBuffer } from "../../solving/answer_buffer.ts";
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
  { kinds, twoCards }: steps.Steps,
  input: LineReader,
  answers: AnswerBuffer,
): boolean {
  const { bytes } = input, out = answers.view;
  let { at } = input, { length, count } = answers;
  for (let separator = SPACE; separator !== LF; separator = bytes[at++]) {
    if (separator !== SPACE && separator !== CR) return false;
    let first = kinds[bytes[at]];
    if (first === NO_CARD) continue;
    let step = 0, anna = 0, twiceIvet = 0, second;
    do {
      second = kinds[bytes[at + 1]];
      step = twoCards[(step & STATE) + (second << 3 | first)];
      anna += step & ANNA;
      twiceIvet += step & IVET;
      at += 2;
      first = kinds[bytes[at]];
    } while ((first | second) < NO_CARD);
    // Back one if the last step had one card. Written as a branch, it would often be mispredicted.
    at -= second >> 3;
    length = writeScore(out, length, anna, twiceIvet >> 1);
    count++;
  }
  input.at = at;
  input.line++;
  answers.length = length;
  answers.count = count;
  return true;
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
