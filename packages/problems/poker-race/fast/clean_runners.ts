import { readCleanHand } from "../../_poker/fast/clean_hand.ts";
import { afterLineEnd, type LineReader } from "../../reading/line_reader.ts";
import type { Race } from "./race.ts";

const SPACE = 0x20, COMMA = 0x2c, DELETE = 0x7f;

/** The shortcut. Takes up to `wanted` runners while they have an ASCII name and a clean hand. */
export function readCleanRunners(input: LineReader, race: Race, wanted: number): number {
  const before = race.size;
  while (race.size - before < wanted && input.at < input.end && readCleanRunner(input, race));
  return race.size - before;
}

function readCleanRunner(input: LineReader, race: Race): boolean {
  const { bytes, view, at } = input;
  let nameEnd = at;
  while (bytes[nameEnd] > COMMA && bytes[nameEnd] < DELETE) nameEnd++;
  if (nameEnd === at || bytes[nameEnd] !== SPACE) return false;
  const handEnd = readCleanHand(view, nameEnd + 1, race.hands, race.size);
  const next = handEnd < 0 ? -1 : afterLineEnd(bytes, handEnd);
  if (next < 0) return false;
  race.add(view, at, nameEnd, input.line++);
  input.at = next;
  return true;
}
