// Learns what a program means by words such as "Player 1" or "null", from when it prints them.

import { best, howMany } from "@naipe/exercise/lists";
import type { Answers } from "@naipe/exercise/reference";
import { filledLines } from "@naipe/language/text";
import type { OwnWords } from "./output.ts";
import type { TestRun } from "./tester.ts";

/** Which word of a line may be the one that tells. */
const PLACES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, -1, -2, -3];
const LEAST_USES = 5;
/** A word has a meaning if it goes with that so many times more readily than with any other. */
const CLEAR_BY = 1.5;

export function learnWords(reading: Answers, runs: TestRun[]): OwnWords | undefined {
  const { choices = [] } = reading, isKnown = reading.finder([]);
  const samples = runs.flatMap(({ test, got }) => {
    const ours = filledLines(test.expected), theirs = filledLines(got);
    // One line more may be a last prompt.
    if (choices.length === 0 || ![0, 1].includes(theirs.length - ours.length)) return [];
    return ours.map((answer, i) => ({ right: reading.gist(answer), line: theirs[i].trim() }));
  });
  const unknown = samples.filter(({ line }) => !isKnown(line));
  const totals = choices.map((gist) => howMany(samples, ({ right }) => right === gist));

  function meaningOf(uses: typeof samples): string | undefined {
    const rates = choices.map((gist, i) =>
      howMany(uses, ({ right }) => right === gist) / (totals[i] || 1)
    );
    const [first, second] = rates.toSorted((a, b) => b - a);
    const isClear = uses.length >= LEAST_USES && first > CLEAR_BY * second;
    return isClear ? choices[rates.indexOf(first)] : undefined;
  }

  const readers = PLACES.flatMap((place): OwnWords[] => {
    const wordIn = (line: string): string => line.split(/\s+/).at(place) ?? line;
    const uses = Map.groupBy(unknown, ({ line }) => wordIn(line));
    if (uses.size > 2 * choices.length) return [];
    const meanings = new Map(Array.from(uses, ([word, some]) => [word, meaningOf(some)]));
    return meanings.values().some(Boolean) ? [(line) => meanings.get(wordIn(line))] : [];
  });
  return best(readers, (read) => howMany(unknown, ({ line, right }) => read(line) === right));
}
