import type { Rank } from "@naipe/cards";
import { InputError } from "@naipe/streaming/input_error";
import { errorAt, type Line, orInputError, words } from "@naipe/streaming/line";
import type { LineReader } from "@naipe/streaming/line_reader";
import { notPlain, strictLines } from "@naipe/streaming/strict";
import { miswrittenCard } from "../_poker/validate.ts";
import { raceFacts } from "./phrases/mod.ts";
import { format, miscount, RACE_WORD, scanRaceLine } from "./read.ts";

export function* violations(input: LineReader, lowestRank: Rank): Generator<InputError> {
  const { least, most } = format.size;
  const file = input.source.name;
  let count: { announced: number; line: number } | undefined;
  let runners = 0;
  /** The line of each name. A race that is too large anyway stops adding to it. */
  const lineOfName = new Map<string, number>();

  function* runnerViolations(line: Line): Generator<InputError | undefined> {
    const [name, ...cards] = words(line, RACE_WORD);
    yield notPlain(line) ?? miswrittenCard(line, cards, "10");
    if (/[^\p{L}]/u.test(name.text)) {
      yield errorAt(line, name.index, raceFacts.notLetters(name.text));
    }
    const earlier = lineOfName.get(name.text);
    if (earlier) {
      yield errorAt(line, name.index, raceFacts.repeatedName(name.text, earlier));
    } else if (lineOfName.size < most) lineOfName.set(name.text, line.number);
  }

  for (const line of strictLines(input)) {
    const scanned = orInputError(() => scanRaceLine(line, lowestRank));
    if (scanned === undefined) {
      yield errorAt(line, 0, raceFacts.blank());
    } else if (typeof scanned !== "number") {
      runners++;
      const found = scanned instanceof InputError ? [scanned] : runnerViolations(line);
      for (const violation of found) if (violation) yield violation;
    } else if (count || runners > 0) {
      yield errorAt(line, 0, raceFacts.secondRace());
      break;
    } else {
      count = { announced: scanned, line: line.number };
      const stray = notPlain(line);
      if (stray) yield stray;
      if (scanned >= least && scanned <= most) continue;
      yield errorAt(
        line,
        0,
        raceFacts.illegalSize(raceFacts.runners(scanned), least, most),
      );
    }
  }
  if (!count) {
    yield new InputError({ file, line: 1, column: 1 }, raceFacts.noCount());
  } else if (count.announced !== runners) yield miscount(file, count, runners);
}
