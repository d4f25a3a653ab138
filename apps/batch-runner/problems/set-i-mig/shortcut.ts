// Plays games straight from their bytes, two cards at a step, on tables made from the readable
// round. Each step waits for the one before it, so halving the steps nearly halves the time.

import { formatSpanishCards, SPANISH_CARDS } from "@naipe/cards";
import { halfPoints, roundMachine } from "@naipe/set-i-mig";
import type { AnswerBuffer } from "../../streaming/answer_buffer.ts";
import { CR, LF, type LineReader, SPACE } from "../../streaming/line_reader.ts";

/** Cards of equal worth play alike, which leaves eight kinds. */
const WORTHS = [...new Set(SPANISH_CARDS.map((card) => halfPoints(card)))];
const CARD_OF_KIND = WORTHS.map((worth) =>
  SPANISH_CARDS.findIndex((card) => halfPoints(card) === worth)
);
const NO_CARD = 0xff;

/** The kind of card that a byte spells. */
const KIND = new Uint8Array(256).fill(NO_CARD);
for (const card of SPANISH_CARDS) {
  const letter = formatSpanishCards([card]);
  for (const spelling of [letter, letter.toLowerCase()]) {
    KIND[spelling.charCodeAt(0)] = WORTHS.indexOf(halfPoints(card));
  }
}

// A step is the next state times 64, plus a bit for the player who won a round on the way.
// Two cards cannot end two rounds.
const ANNA = 1, IVET = 2, STATE = ~63;
const machine = roundMachine();
/** By state times 64, plus the kind of a card. */
const ONE_CARD = new Uint16Array(machine.length * 64);
/** By state times 64, plus 8 times the first card's kind, plus the second's. */
const TWO_CARDS = new Uint16Array(machine.length * 64);
machine.forEach(({ after }, state) =>
  CARD_OF_KIND.forEach((card, kind) => {
    const next = after[card];
    ONE_CARD[state * 64 + kind] = next === "anna" ? ANNA : next === "ivet" ? IVET : next * 64;
  })
);
for (let i = 0; i < TWO_CARDS.length; i++) {
  const first = ONE_CARD[(i & STATE) + (i >> 3 & 7)];
  TWO_CARDS[i] = ONE_CARD[(first & STATE) + (i & 7)] | first & ~STATE;
}

export function shortcut(input: LineReader, answers: AnswerBuffer): void {
  const { bytes, end } = input;
  // The worst case is "1\n", which gives "0 0\n".
  answers.reserve(2 * (end - input.at));
  const out = answers.bytes;
  let { at, line } = input;
  let { length, count } = answers;
  let lineAt = at, lineLength = length, lineCount = count;

  while (at < end) {
    if (KIND[bytes[at]] !== NO_CARD) {
      let step = 0, anna = 0, ivet = 0;
      while (true) {
        const first = KIND[bytes[at]], second = KIND[bytes[at + 1]];
        if ((first | second) === NO_CARD) break;
        step = TWO_CARDS[(step & STATE) + (first << 3 | second)];
        anna += step & ANNA;
        ivet += step >> 1 & 1;
        at += 2;
      }
      if (KIND[bytes[at]] !== NO_CARD) {
        step = ONE_CARD[(step & STATE) + KIND[bytes[at++]]];
        anna += step & ANNA;
        ivet += step >> 1 & 1;
      }
      length = writeNumber(out, length, anna, SPACE);
      length = writeNumber(out, length, ivet, LF);
      count++;
    }
    const separator = bytes[at++];
    if (separator === LF) {
      line++;
      lineAt = at;
      lineLength = length;
      lineCount = count;
    } else if (separator !== SPACE && separator !== CR) break;
  }
  // A line that was left half done goes to the scanner whole.
  input.at = lineAt;
  input.line = line;
  answers.length = lineLength;
  answers.count = lineCount;
}

function writeNumber(out: Uint8Array, at: number, number: number, follower: number): number {
  if (number >= 10) at = writeNumber(out, at, Math.floor(number / 10), 0) - 1;
  out[at] = 48 + number % 10;
  out[at + 1] = follower;
  return at + 2;
}
