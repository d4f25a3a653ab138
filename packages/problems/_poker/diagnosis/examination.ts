import type { Random } from "@naipe/cards";
import type { Finding } from "@naipe/exercise/diagnosis";
import type { Category, Rules } from "@naipe/poker-rules";
import { canMeet, type Hand, handOf, mixed, type Pair, resuited } from "../hand.ts";
import { dealShapes, type Shape } from "../ladder.ts";

/** A program that ranks hands, seen only through which of two it prefers. */
export interface Examination {
  rules: Rules;
  random: Random;
  /** Every hand value, by category from the weakest. */
  categories: Shape[][];
  /** Pairs that it got wrong in the suite. */
  suspects: Pair[];
  crashes: boolean;
  /** For each pair: 1 if it prefers the first, -1 the second, 0 neither, and nothing if it does not say. */
  compare(pairs: Pair[]): Promise<(number | undefined)[]>;
  /** Whether a hand is free of every slip found so far, so that it can show others. */
  isClean(hand: Hand): boolean;
}

export interface Observation {
  pair: Pair;
  said: number;
  wrong: boolean;
}

/** A finding whose examples are pairs of hands. */
export interface Slip extends Omit<Finding, "examples"> {
  category?: Category;
  takenFor?: Category;
  examples: Pair[];
  /** Whether it may be what makes the program wrong about this hand. */
  touches?(hand: Hand): boolean;
}

export const truth = ([a, b]: Pair): number => Math.sign(a.score - b.score);

/** What the program says of those pairs that can be dealt. */
export async function observe(exam: Examination, pairs: Pair[]): Promise<Observation[]> {
  const legal = pairs.filter(([a, b]) => canMeet(a.cards, b.cards, exam.rules));
  const answers = await exam.compare(legal);
  return legal.flatMap((pair, i) => {
    const said = answers[i];
    return said === undefined ? [] : [{ pair, said, wrong: said !== truth(pair) }];
  });
}

export function evidence(seen: Observation[]): Pick<Slip, "wrong" | "tried" | "examples"> {
  const examples = seen.filter(({ wrong }) => wrong).map(({ pair }) => pair);
  return { wrong: examples.length, tried: seen.length, examples };
}

export function dealt({ rules, random }: Examination, ...shapes: Shape[]): Hand[] {
  return dealShapes(shapes, rules, random)?.map((cards) => handOf(cards, rules)) ?? [];
}

/** A pair of these shapes, unless it cannot be dealt or is not clean. */
export function cleanPair(exam: Examination, first: Shape, second: Shape): Pair[] {
  const hands = dealt(exam, first, second);
  return hands.length > 0 && hands.every(exam.isClean) ? [hands as Pair] : [];
}

/** Fresh cases that differ from these only in their suits, and perhaps in their writing. */
export function lookalikes<Hands extends Hand[]>(
  { rules, random }: Examination,
  cases: Hands[],
  shuffled = false,
): Hands[] {
  return Array.from(
    { length: cases.length && 30 },
    (_, i) =>
      resuited(cases[i % cases.length].map(({ cards }) => cards), random)
        .map((cards) => handOf(shuffled ? mixed(cards, random) : cards, rules)) as Hands,
  );
}
