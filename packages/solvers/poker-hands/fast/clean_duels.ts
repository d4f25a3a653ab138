import type { Oddities } from "@naipe/streaming/solver";

import * as reader from "@naipe/streaming/line_reader";
import * as slots from "./slots.ts";

// V8 folds a module's own constants into the loop, but reads imported ones each time.
const { HIGH, KEYS, LOW, isOneRank, slotOf } = slots,
  { afterLineEnd, LF, POSITION, SPACE } = reader;

// Four bytes are read as a little-endian number. A set bit 5 makes a letter small.
const SMALL = 0x20202020, OUTER_BYTES = 0xff0000ff;
const [BLAC, CK_COLON, WHIT, TE_COLON] = ["blac", "ck: ", "whit", "te: "].map((text) =>
  [...text].reduceRight((word, letter) => word << 8 | letter.charCodeAt(0), 0)
);
const LABEL = "Black: ".length, HAND = "2H 3D 5S 9C KD".length;

export type Lines = Pick<reader.LineReader, "bytes" | "view" | "at" | "end" | "line">;

const isLabel = (view: DataView, at: number, start: number, end: number): boolean =>
  ((view.getInt32(at, true) | SMALL) ^ start | (view.getInt32(at + 3, true) | 0x2020) ^ end) === 0;

/** Whether a hand's second and fourth cards have a space on each side. */
const isSpaced = (view: DataView, at: number): boolean =>
  ((view.getInt32(at + 2, true) ^ SMALL | view.getInt32(at + 8, true) ^ SMALL) & OUTER_BYTES) === 0;

/**
 * Takes lines in the statement's layout, or of ten bare cards, until one is anything else or `hands` is
 * full. It puts their hands' slots after the `first` that are there, and returns how many that makes.
 */
export function readCleanDuels(
  lines: Lines,
  hands: Int32Array,
  first: number,
  repeats: Oddities,
): number {
  const { bytes, view } = lines, end = lines.end | 0, room = hands.length | 0;
  let at = lines.at | 0, count = first | 0;
  for (; count < room && at < end; count += 2) {
    let black = at & POSITION, white = black + HAND + 1;
    if (isLabel(view, black, BLAC, CK_COLON)) {
      black += LABEL;
      white += LABEL;
      if (bytes[white] === SPACE) white++;
      if (!isLabel(view, white, WHIT, TE_COLON)) break;
      white += LABEL;
    } else if (bytes[white] === SPACE) white++;
    if (bytes[black + HAND] !== SPACE || !isSpaced(view, black) || !isSpaced(view, white)) break;
    const next = bytes[white + HAND] === LF ? white + HAND + 1 : afterLineEnd(bytes, white + HAND);
    if (next < 0) break;

    // A function for one hand would be too long for V8 to inline.
    let a = view.getUint16(black, true), b = view.getUint16(black + 3, true);
    let c = view.getUint16(black + 6, true), d = view.getUint16(black + 9, true);
    let e = view.getUint16(black + 12, true);
    let low = LOW[a] | LOW[b] | LOW[c] | LOW[d] | LOW[e];
    let high = HIGH[a] | HIGH[b] | HIGH[c] | HIGH[d] | HIGH[e];
    let sum = LOW[a] + LOW[b] + LOW[c] + LOW[d] + LOW[e] | 0;
    sum = sum + HIGH[a] + HIGH[b] + HIGH[c] + HIGH[d] + HIGH[e] | 0;
    const blackSlot = hands[count] = slotOf(KEYS[a], KEYS[b], KEYS[c], KEYS[d], KEYS[e]);

    a = view.getUint16(white, true), b = view.getUint16(white + 3, true);
    c = view.getUint16(white + 6, true), d = view.getUint16(white + 9, true);
    e = view.getUint16(white + 12, true);
    low |= LOW[a] | LOW[b] | LOW[c] | LOW[d] | LOW[e];
    high |= HIGH[a] | HIGH[b] | HIGH[c] | HIGH[d] | HIGH[e];
    sum = sum + LOW[a] + LOW[b] + LOW[c] + LOW[d] + LOW[e] | 0;
    sum = sum + HIGH[a] + HIGH[b] + HIGH[c] + HIGH[d] + HIGH[e] | 0;
    const whiteSlot = hands[count + 1] = slotOf(KEYS[a], KEYS[b], KEYS[c], KEYS[d], KEYS[e]);
    if ((blackSlot | whiteSlot) < 0) break;

    // A repeated card adds to the sum, but sets no new bit.
    if (sum !== low + high) {
      if (isOneRank(blackSlot) || isOneRank(whiteSlot)) break;
      repeats.count++;
      repeats.firstLine ||= lines.line + (count - first >> 1);
    }
    at = next;
  }
  lines.at = at;
  lines.line += count - first >> 1;
  return count;
}
