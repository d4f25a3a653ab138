// Learns what a program means by words such as "Player 1" or "null", from when it prints them.

import { best, howMany } from "../exercise/lists.ts";
import type { Answers } from "../exercise/reference.ts";
import { LEAST_TRIALS } from "./certainty.ts";

/** Which word of a line, or which line of several, may be the one that tells. The likeliest are first. */
export const PLACES: number[] = [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, 6, 7, 8, 9, 10, 11];
/** A word has a meaning if it goes with that so many times more readily than with any other. */
const CLEAR_BY = 1.5;
/** Otherwise it has the meaning of this share of its uses. */
const MOST_USES = 0.7;

/** The meaning of a line in a program's own words. */
export type OwnWords = (line: string) => string | undefined;

/** A line that a program printed, and the meaning of the right answer. */
export interface Sample {
  line: string;
  right: string;
}

export function learnWords(reading: Answers, samples: Sample[]): OwnWords | undefined {
  const { choices = [] } = reading;
  const isKnown = reading.finder([]);
  const unknown = samples.filter(({ line }) => !isKnown(line));
  const words = unknown.map(({ line }) => line.split(/\s+/));
  const totals = choices.map((choice) => howMany(samples, ({ right }) => right === choice));

  function meaningOf(uses: Sample[]): string | undefined {
    const counts = choices.map((choice) => howMany(uses, ({ right }) => right === choice));
    const rates = counts.map((count, i) => count / (totals[i] || 1));
    const close = [...choices.keys()].filter((i) => CLEAR_BY * rates[i] >= Math.max(...rates));
    if (uses.length < LEAST_TRIALS || close.length === choices.length) return undefined;
    if (close.length === 1) return choices[close[0]];
    // A program that cannot say "tie" uses a winner's word for every tie too.
    return choices.find((_, i) => close.includes(i) && counts[i] >= MOST_USES * uses.length);
  }

  const readers = PLACES.flatMap((place): OwnWords[] => {
    const wordIn = (line: string): string => line.split(/\s+/).at(place) ?? line;
    const uses = Map.groupBy(unknown, (_, i) => words[i].at(place) ?? unknown[i].line);
    if (uses.size > 2 * choices.length) return [];
    const meanings = new Map(Array.from(uses, ([word, some]) => [word, meaningOf(some)]));
    return meanings.values().some(Boolean) ? [(line) => meanings.get(wordIn(line))] : [];
  });
  const learnt = best(
    readers,
    (read) => howMany(unknown, ({ line, right }) => read(line) === right),
  );
  return learnt && ((line) => atItsWord(reading, line, learnt(line)));
}

/** Learning alone would read a program that always names the loser as a right one. */
function atItsWord(reading: Answers, line: string, learnt?: string): string | undefined {
  const plain = reading.plainly?.(line);
  const isOpposite = plain && reading.distortions.some((distort) => distort(plain) === learnt);
  return isOpposite ? plain : learnt;
}
