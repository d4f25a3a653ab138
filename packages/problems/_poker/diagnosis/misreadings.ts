// Which hands of each category the program takes for another, and for which.

import { bearsOut, best, howMany } from "@naipe/exercise/diagnosis";
import type { Category } from "@naipe/poker-rules";
import { type Hand, handOf } from "../hand.ts";
import {
  ALWAYS,
  type Condition,
  CONDITIONS,
  covering,
  isSuited,
  variedHands,
} from "./conditions.ts";
import { type Examination, lookalikes, type Slip } from "./examination.ts";
import { misreadAmong, place, type Placement, type Yardsticks } from "./yardsticks.ts";

export interface Misreading extends Pick<Slip, "wrong" | "tried" | "examples"> {
  category: Category;
  /** Absent where no condition describes the hands. */
  condition?: Condition;
  /** Absent where they are taken for no one category. */
  takenFor?: Category;
  /** They fall between two categories, and `takenFor` is the furthest that they have passed. */
  outOfOrder: boolean;
  promoted: boolean;
  /** Only some of the hands that meet the condition are misread. */
  sometimes?: boolean;
  /** The same cards are read rightly in another order. */
  byWriting: boolean;
}

const LEAST_DESCRIBED = 3;
const CONFIRMING = 30;

export async function misreadings(
  exam: Examination,
  yardsticks: Yardsticks,
): Promise<Misreading[]> {
  const suspects = exam.suspects.flat().filter(exam.isClean);
  const pools = variedHands(exam).map((
    hands,
    level,
  ) => [...covering(hands), ...suspects.filter((hand) => hand.level === level)]);
  const misread = await misreadAmong(exam, yardsticks, pools.flat());
  if (misread.size === 0) return [];
  const fresh = variedHands(exam);

  const found: Misreading[] = [];
  for (const [level, pool] of pools.entries()) {
    let left = pool.filter((hand) => misread.has(hand));
    let apt = CONDITIONS.filter(({ holds }) => {
      const hands = pool.filter(holds);
      return howMany(hands, (hand) => misread.has(hand)) >= 0.9 * hands.length;
    });
    const before = found.length;
    for (let tries = 0; tries < 4; tries++) {
      const condition = best(apt, ({ holds }) => howMany(left, holds));
      if (!condition || howMany(left, condition.holds) < LEAST_DESCRIBED) break;
      apt = apt.filter((other) => other !== condition);
      const misreading = await confirmed(
        exam,
        yardsticks,
        left.filter(condition.holds),
        fresh[level].filter(condition.holds),
        condition === ALWAYS,
      );
      if (!misreading) continue;
      found.push({ ...misreading, condition, byWriting: condition.about === "writing" });
      left = left.filter((hand) => !condition.holds(hand));
    }
    if (left.length < (found.length > before ? LEAST_DESCRIBED : 1)) continue;
    const rest = await inSomeHands(exam, yardsticks, pool, left, fresh[level]);
    if (rest) found.push(rest);
  }
  return found;
}

/** Where no condition is enough for a hand to be misread, one may still be needed. */
async function inSomeHands(
  exam: Examination,
  yardsticks: Yardsticks,
  pool: Hand[],
  misread: Hand[],
  fresh: Hand[],
): Promise<Misreading | undefined> {
  const cases = misread.map((hand) => [hand]);
  const alike = await confirmed(exam, yardsticks, misread, lookalikes(exam, cases).flat());
  if (alike) {
    const rewritten = lookalikes(exam, cases, true).flat();
    return {
      ...alike,
      byWriting: !bearsOut(
        (await misreadAmong(exam, yardsticks, rewritten)).size,
        rewritten.length,
      ),
    };
  }
  const condition = best(
    CONDITIONS.filter(({ holds }) => misread.every(holds)),
    ({ holds }) => -howMany(pool, holds),
  )!;
  const tried = fresh.filter(condition.holds).slice(0, 2 * CONFIRMING),
    again = await misreadAmong(exam, yardsticks, tried);
  if (misread.length < LEAST_DESCRIBED || again.size < 5) return undefined;
  const found = await confirmed(exam, yardsticks, misread, [...again]);
  return found &&
    {
      ...found,
      wrong: again.size,
      tried: tried.length,
      condition,
      sometimes: true,
      byWriting: condition.about === "writing",
    };
}

/** Guesses from the `known` hands what they are taken for, and tries that on the `fresh` ones. */
async function confirmed(
  exam: Examination,
  yardsticks: Yardsticks,
  known: Hand[],
  fresh: Hand[],
  wholeCategory = false,
): Promise<Omit<Misreading, "byWriting"> | undefined> {
  const { categories } = exam.rules, { category, level } = known[0];
  const first = await place(exam, yardsticks, known.slice(0, 16));
  const placed = await place(exam, yardsticks, fresh.slice(0, CONFIRMING));
  const wrong = placed.filter(({ wrongAgainst }) => wrongAgainst.length > 0);
  if (!bearsOut(wrong.length, placed.length)) return undefined;

  // What is left of a hand whose category is overlooked is the likeliest guess, so it wins a tie.
  // After it comes the higher, since an invented hand is often the weakest of its kind.
  const overlooking = {
    ...exam.rules,
    categories: categories.filter((other) => other !== category),
  };
  const overlooked = categories.indexOf(handOf(known[0].cards, overlooking).category);
  // A group in one suit that is missed is still a flush.
  const flush = categories.indexOf("flush");
  const fitting = (placements: Placement[], guess: number): number =>
    howMany(
      placements,
      ({ hand, fits }) =>
        fits.includes(category !== "flush" && isSuited(hand) && guess < flush ? flush : guess) ||
        fits.includes(guess),
    );
  const amid = (guess: number): number =>
    howMany([...first, ...wrong], ({ among }) => among.includes(guess));
  const guesses = [overlooked, ...[...categories.keys()].reverse()].filter((guess) =>
    guess !== level && fitting(first, guess) >= 0.9 * first.length &&
    bearsOut(fitting(wrong, guess), wrong.length)
  );
  const guess = best(guesses, amid);

  const passed = wrong.flatMap(({ wrongAgainst }) => wrongAgainst.map(([, rival]) => rival.level));
  const promoted = howMany(passed, (other) => other > level) > passed.length / 2;
  const furthest = promoted ? Math.max(...passed) : Math.min(...passed);
  const outOfOrder = wholeCategory && guess !== undefined && amid(guess) < 0.2 * wrong.length;
  return {
    category,
    takenFor: guess === undefined ? undefined : categories[outOfOrder ? furthest : guess],
    outOfOrder,
    promoted,
    wrong: wrong.length,
    tried: placed.length,
    examples: wrong.map(({ wrongAgainst }) => wrongAgainst.at(promoted ? 0 : -1)!),
  };
}
