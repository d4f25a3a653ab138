// Learns what a program means by words such as "Player 1" or "null", from when it prints them.

import { best, howMany } from "../exercise/lists.ts";
import type { Answers } from "../exercise/reference.ts";
import type { OwnWords } from "./output.ts";

/** Which word of a line may be the one that tells. */
const PLACES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, -1, -2, -3];
const LEAST_USES = 5;
/** A word has a meaning if it goes with that so many times more readily than with any other. */
const CLEAR_BY = 1.5;
const MOSTLY = 0.7;

/** A line that a program printed, and the meaning of the right answer. */
export interface Sample {
  line: string;
  right?: string;
}

export function learnWords(reading: Answers, samples: Sample[]): OwnWords | undefined {
  const { choices = [] } = reading, isKnown = reading.finder([]);
  const unknown = samples.filter(({ line }) => !isKnown(line));
  const words = unknown.map(({ line }) => line.split(/\s+/));
  const totals = choices.map((meaning) => howMany(samples, ({ right }) => right === meaning));

  function meaningOf(uses: Sample[]): string | undefined {
    const counts = choices.map((meaning) => howMany(uses, ({ right }) => right === meaning));
    const rates = counts.map((count, i) => count / (totals[i] || 1));
    const close = [...choices.keys()].filter((i) => CLEAR_BY * rates[i] >= Math.max(...rates));
    // A program that cannot say "tie" uses a winner's word for every tie too.
    const meant = close.length === 1
      ? close[0]
      : close.find((i) => counts[i] >= MOSTLY * uses.length);
    return uses.length >= LEAST_USES && meant !== undefined && close.length < choices.length
      ? choices[meant]
      : undefined;
  }

  const readers = PLACES.flatMap((place): OwnWords[] => {
    const wordIn = (line: string): string => line.split(/\s+/).at(place) ?? line;
    const uses = Map.groupBy(unknown, (_, i) => words[i].at(place) ?? unknown[i].line);
    if (uses.size > 2 * choices.length) return [];
    const meanings = new Map(Array.from(uses, ([word, some]) => [word, meaningOf(some)]));
    return meanings.values().some(Boolean) ? [(line) => meanings.get(wordIn(line))] : [];
  });
  return best(readers, (read) => howMany(unknown, ({ line, right }) => read(line) === right));
}
