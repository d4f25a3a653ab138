import { afterLineEnd, type LineReader } from "@naipe/streaming/line_reader";
import { readCleanHand } from "./clean_hand.ts";
import type { Race } from "./race.ts";

const SPACE = 0x20;
/** The bytes that the scanner takes for part of a name, wherever in it they stand. */
const IN_NAME = new Uint8Array(256).fill(1, SPACE + 1, 0x7f);
for (const separator of ',;"') IN_NAME[separator.charCodeAt(0)] = 0;

/** The shortcut. Takes up to `wanted` runners while they have an ASCII name and a clean hand. */
export function readCleanRunners(input: LineReader, race: Race, wanted: number): number {
  const before = race.size;
  while (race.size - before < wanted && input.at < input.end && readCleanRunner(input, race));
  return race.size - before;
}

function readCleanRunner(input: LineReader, race: Race): boolean {
  const { bytes, view, at } = input;
  let nameEnd = at;
  while (IN_NAME[bytes[nameEnd]]) nameEnd++;
  if (nameEnd === at || bytes[nameEnd] !== SPACE) return false;
  const handEnd = readCleanHand(view, nameEnd + 1, race.hands, race.size);
  const next = handEnd < 0 ? -1 : afterLineEnd(bytes, handEnd);
  if (next < 0) return false;
  race.add(view, at, nameEnd, input.line++);
  input.at = next;
  return true;
}
