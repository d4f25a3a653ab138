import { readCleanHand } from "../../_poker/fast/clean_hand.ts";
import { afterLineEnd } from "../../reading/line_reader.ts";

const SPACE = 0x20;

// The labels as little-endian numbers of four bytes. A set bit 5 makes a letter small.
const SMALL = 0x20202020;
const [BLAC, CK_COLON, WHIT, TE_COLON] = ["blac", "ck: ", "whit", "te: "].map((text) =>
  [...text].reduceRight((word, letter) => word << 8 | letter.charCodeAt(0), 0)
);

const isLabel = (view: DataView, at: number, start: number, end: number): boolean =>
  ((view.getInt32(at, true) | SMALL) ^ start | (view.getInt32(at + 3, true) | 0x2020) ^ end) === 0;

/**
 * Reads the statement's layout, or ten bare cards, into `hands[first]` and the next. Returns where
 * the next line starts, or -1 if this one is anything else.
 */
export function readCleanDuel(
  bytes: Uint8Array,
  view: DataView,
  at: number,
  hands: Int32Array,
  first: number,
): number {
  const labelled = isLabel(view, at, BLAC, CK_COLON);
  at = readCleanHand(view, labelled ? at + 7 : at, hands, first);
  if (at < 0 || bytes[at++] !== SPACE) return -1;
  if (bytes[at] === SPACE) at++;
  if (labelled && !isLabel(view, at, WHIT, TE_COLON)) return -1;
  at = readCleanHand(view, labelled ? at + 7 : at, hands, first + 1);
  return at < 0 ? -1 : afterLineEnd(bytes, at);
}
