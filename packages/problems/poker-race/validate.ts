import { counted, grouped, quote } from "@naipe/language/text";
import { miswrittenCard } from "../_poker/validate.ts";
import { InputError } from "../reading/input_error.ts";
import { errorAt, type Line, orInputError, words } from "../reading/line.ts";
import type { LineReader } from "../reading/line_reader.ts";
import { NOT_PLAIN, PLAIN, strayCharacter } from "../reading/strict.ts";
import { format, miscount, RACE_WORD, scanRaceLine } from "./read.ts";

export function* violations(input: LineReader): Generator<InputError> {
  const { least, most } = format.size;
  const file = input.source.name;
  let count: { announced: number; line: number } | undefined;
  let runners = 0;
  /** The line of each name. A race that is too large anyway stops adding to it. */
  const lineOfName = new Map<string, number>();

  function* runnerViolations(line: Line): Generator<InputError | undefined> {
    const [name, ...cards] = words(line, RACE_WORD);
    yield strayCharacter(line, NOT_PLAIN, PLAIN) ?? miswrittenCard(line, cards, "10");
    if (/[^\p{L}]/u.test(name.text)) {
      yield errorAt(line, name.index, `the name ${quote(name.text)} is not only letters`);
    }
    const earlier = lineOfName.get(name.text);
    if (earlier) {
      yield errorAt(line, name.index, `the name ${quote(name.text)} is already on line ${earlier}`);
    } else if (lineOfName.size < most) lineOfName.set(name.text, line.number);
  }

  for (const line of input.lines()) {
    const scanned = orInputError(() => scanRaceLine(line));
    if (scanned === undefined) {
      yield errorAt(line, 0, "the line is blank");
    } else if (typeof scanned !== "number") {
      runners++;
      const found = scanned instanceof InputError ? [scanned] : runnerViolations(line);
      for (const violation of found) if (violation) yield violation;
    } else if (count || runners > 0) {
      yield errorAt(line, 0, "another race starts here: the statement has only one");
      break;
    } else {
      count = { announced: scanned, line: line.number };
      const stray = strayCharacter(line, NOT_PLAIN, PLAIN);
      if (stray) yield stray;
      if (scanned >= least && scanned <= most) continue;
      yield errorAt(
        line,
        0,
        `${counted(scanned, "runner")}: the statement allows ${least} to ${grouped(most)}`,
      );
    }
  }
  if (!count) {
    yield new InputError({ file, line: 1, column: 1 }, "expected the number of runners first");
  } else if (count.announced !== runners) yield miscount(file, count, runners);
}
