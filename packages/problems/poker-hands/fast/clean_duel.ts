import { readCleanHand } from "../../_poker/fast/clean_hand.ts";
import { afterLineEnd, type LineReader } from "../../reading/line_reader.ts";

const SPACE = 0x20;

// The labels as little-endian numbers of four bytes. A set bit 5 makes a letter small.
const SMALL = 0x20202020;
const [BLAC, CK_COLON, WHIT, TE_COLON] = ["blac", "ck: ", "whit", "te: "].map((text) =>
  [...text].reduceRight((word, letter) => word << 8 | letter.charCodeAt(0), 0)
);

const isLabel = (view: DataView, at: number, start: number, end: number): boolean =>
  ((view.getInt32(at, true) | SMALL) ^ start | (view.getInt32(at + 3, true) | 0x2020) ^ end) === 0;

/**
 * Reads lines in the statement's layout, or of ten bare cards, until one is anything else or `hands`
 * is full. `starts` gets where each begins, and then where the last one ends. Returns their number.
 */
export function readCleanDuels(input: LineReader, hands: Int32Array, starts: Int32Array): number {
  const { bytes, view, end } = input, room = hands.length;
  let at = starts[0] = input.at, next = 0;
  // The loop is here because V8 would not inline so long a body into it.
  while (next < room && at < end) {
    const labelled = isLabel(view, at, BLAC, CK_COLON);
    at = readCleanHand(view, labelled ? at + 7 : at, hands, next);
    if (at < 0 || bytes[at++] !== SPACE) break;
    if (bytes[at] === SPACE) at++;
    if (labelled && !isLabel(view, at, WHIT, TE_COLON)) break;
    at = readCleanHand(view, labelled ? at + 7 : at, hands, next + 1);
    if (at < 0 || (at = afterLineEnd(bytes, at)) < 0) break;
    next += 2;
    starts[next >> 1] = at;
  }
  return next >> 1;
}
