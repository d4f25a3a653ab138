import { CR, LF, type LineReader, SPACE } from "@naipe/streaming/line_reader";

const COMMA = 0x2c;
/** 1 for the bytes of an answer that `nextAnswer` keeps as they are. */
const PLAIN = new Uint8Array(256).fill(1, SPACE + 1, 0x7f);
for (const border of ',;"') PLAIN[border.charCodeAt(0)] = 0;
const IN_WORD = new Uint8Array(256).map((_, byte) => Number(/\w/.test(String.fromCharCode(byte))));

/** Where a line of plain words with single spaces between them ends, or -1 if it is anything else. */
function plainEnd(bytes: Uint8Array, at: number): number {
  while (PLAIN[bytes[at]]) {
    while (PLAIN[bytes[++at]]);
    const next = bytes[at];
    if (next === SPACE) at++;
    else if (next === COMMA && bytes[at + 1] === SPACE && IN_WORD[bytes[at + 2]]) at += 2;
    else return next === LF || next === CR && bytes[at + 1] === LF ? at : -1;
  }
  return -1;
}

/** Where our line ends, or -1 if it is not ASCII. It looks at four bytes at a time. */
function asciiEnd(bytes: Uint8Array, view: DataView, at: number): number {
  for (; at + 4 <= bytes.length; at += 4) {
    const word = view.getInt32(at, true);
    if ((word - 0x20202020 | word) & 0x80808080) break;
  }
  while (bytes[at] >= SPACE && bytes[at] < 0x80) at++;
  return bytes[at] === LF ? at : -1;
}

/** Just past the first `marker` between two places, or -1. */
function after(bytes: Uint8Array, from: number, to: number, marker: string): number {
  for (let matched = 0; from < to;) {
    const byte = bytes[from++];
    matched = byte === marker.charCodeAt(matched)
      ? matched + 1
      : Number(byte === marker.charCodeAt(0));
    if (matched === marker.length) return from;
  }
  return -1;
}

/**
 * The shortcut of a `check` that fails. It counts the mismatches among the lines that `expected` holds
 * and those of `ours` from `at`, and stops at a line that is not plain or at a long run of equal ones.
 */
export function countMismatches(
  ours: Uint8Array,
  view: DataView,
  at: number,
  expected: LineReader,
  reasonFollows?: string,
  brief?: boolean,
): { at: number; lines: number; mismatches: number; reasonOnly: number } {
  const { bytes: theirs, end } = expected;
  let from = expected.at, lines = 0, mismatches = 0, reasonOnly = 0;
  for (let equalRun = 0; at < ours.length && from < end && equalRun < 64; lines++) {
    const theirEnd = plainEnd(theirs, from);
    if (theirEnd < 0) break;
    let same = 0;
    while (from + same < theirEnd && ours[at + same] === theirs[from + same]) same++;
    const ourEnd = asciiEnd(ours, view, at + same);
    if (ourEnd < 0) break;
    if (at + same === ourEnd && from + same === theirEnd) equalRun++;
    else {
      const cut = reasonFollows ? after(ours, at, at + same, reasonFollows) : -1;
      const onlyReason = cut >= 0 && ours[cut] <= SPACE && theirs[from + cut - at] <= SPACE;
      if (!onlyReason || !brief) mismatches++;
      if (onlyReason && !brief) reasonOnly++;
      equalRun = 0;
    }
    at = ourEnd + 1;
    from = theirEnd + (theirs[theirEnd] === CR ? 2 : 1);
  }
  expected.at = from;
  expected.line += lines;
  return { at, lines, mismatches, reasonOnly };
}
