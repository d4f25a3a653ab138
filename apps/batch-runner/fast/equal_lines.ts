import { CR, LF, type LineReader, SPACE } from "@naipe/streaming/line_reader";

/**
 * The shortcut of `check`. Moves past the lines that `expected` holds and that equal those of
 * `ours` from `start`, aside from trailing spaces, CR and any text after `reasonFollows`. Returns
 * how far it got in `ours`, and leaves `expected.line` for the caller to update.
 */
export function skipEqualLines(
  ours: Uint8Array,
  view: DataView,
  start: number,
  expected: LineReader,
  reasonFollows?: string,
): number {
  const { bytes: theirs, view: theirView, end } = expected;
  const { length } = ours;
  let i = start, j = expected.at;
  while (i < length && j < end) {
    // Floats are the quick way to compare eight bytes. No answer has the bytes of a zero.
    while (
      i + 8 <= length && j + 8 <= end && view.getFloat64(i, true) === theirView.getFloat64(j, true)
    ) {
      i += 8;
      j += 8;
    }
    while (i < length && j < end && ours[i] === theirs[j]) {
      i++;
      j++;
    }
    if (i === length || j === end || ours[i] !== LF) break;
    if (reasonFollows !== undefined && theirs[j] === SPACE && endsWith(ours, i, reasonFollows)) {
      j = afterPlainText(theirs, theirView, j);
    }
    while (theirs[j] === SPACE) j++;
    if (theirs[j] === CR) j++;
    if (theirs[j] !== LF) break;
  }
  while (i > start && ours[i - 1] !== LF) i--;
  while (j > expected.at && theirs[j - 1] !== LF) j--;
  expected.at = j;
  return i;
}

function endsWith(bytes: Uint8Array, end: number, text: string): boolean {
  for (let i = 0; i < text.length; i++) {
    if (bytes[end - text.length + i] !== text.charCodeAt(i)) return false;
  }
  return true;
}

/** Stops at a control character or a byte that is not ASCII, since `nextAnswer` may refuse those. */
function afterPlainText(bytes: Uint8Array, view: DataView, at: number): number {
  for (;; at += 4) {
    const word = view.getInt32(at, true);
    if ((word - 0x20202020 | word) & 0x80808080) break;
  }
  while (bytes[at] >= SPACE && bytes[at] < 0x80) at++;
  return at;
}
