import { LF } from "@naipe/streaming/line_reader";

/** Counts line feeds four bytes at a time. */
export function countLines(view: DataView, from: number, to: number): number {
  let count = 0;
  for (; from + 4 <= to; from += 4) {
    const word = view.getInt32(from, true) ^ 0x0a0a0a0a;
    const zeroBytes = ~((word & 0x7f7f7f7f) + 0x7f7f7f7f | word) & 0x80808080;
    count += Math.imul(zeroBytes >>> 7, 0x01010101) >>> 24;
  }
  for (; from < to; from++) count += Number(view.getUint8(from) === LF);
  return count;
}
