// A hand's category, as the program sees it, shows in how it fares against hands that it reads rightly.

import { best, howMany, sample } from "@naipe/exercise/diagnosis";
import { canMeet, type Hand, type Pair } from "../hand.ts";
import { dealt, evidence, type Examination, type Observation, observe } from "./examination.ts";

/** By category, from the weakest hand. A category that is always misread has none. */
export type Yardsticks = Hand[][];

export interface Placement {
  hand: Hand;
  /** The categories, by level, that would explain all its results. */
  fits: number[];
  /** Those among whose hands it falls, which is stronger evidence. */
  among: number[];
  wrongAgainst: Pair[];
}

const BETWEEN = 6;
/** Programs miss categories more often than they invent them, so a wrong result weighs on the better hand. */
const BLAME_ON_BETTER = 1.5;

/** Plays candidates against each other, and drops the most often wrong until no result is. */
export async function chooseYardsticks(
  exam: Examination,
): Promise<{ yardsticks: Yardsticks; seen: Observation[] }> {
  let hands = exam.categories.flatMap((shapes) => {
    const clean = sample(shapes, 60, exam.random).concat(shapes[0], shapes.at(-1)!)
      .flatMap((shape) => dealt(exam, shape)).filter(exam.isClean);
    const sorted = clean.toSorted((a, b) => a.score - b.score);
    return [...new Set([...sorted.slice(0, 1), ...sorted.slice(-1), ...clean.slice(0, BETWEEN)])];
  });
  const seen = await observe(
    exam,
    hands.flatMap((a) => hands.filter((b) => b.level < a.level).map((b): Pair => [a, b])),
  );
  for (let wrong = evidence(seen).examples; wrong.length > 0;) {
    const worst = best(
      hands,
      (hand) =>
        BLAME_ON_BETTER * howMany(wrong, ([a]) => a === hand) +
        howMany(wrong, ([, b]) => b === hand),
    )!;
    hands = hands.filter((hand) => hand !== worst);
    wrong = wrong.filter((pair) => !pair.includes(worst));
  }
  const yardsticks = exam.categories.map((_, level) =>
    hands.filter((hand) => hand.level === level).sort((a, b) => a.score - b.score)
  );
  return { yardsticks, seen };
}

export function areTooFew(yardsticks: Yardsticks): boolean {
  return howMany(yardsticks, (hands) => hands.length > 0) < yardsticks.length / 2;
}

/** The hands that fall outside their category, by a few results against those next to it. */
export async function misreadAmong(
  exam: Examination,
  yardsticks: Yardsticks,
  hands: Hand[],
): Promise<Set<Hand>> {
  const pairs = hands.flatMap((hand) =>
    [yardsticks.slice(hand.level + 1).flat(), yardsticks.slice(0, hand.level).flat().reverse()]
      .flatMap((nearestFirst) =>
        nearestFirst.filter(({ cards }) => canMeet(cards, hand.cards, exam.rules)).slice(0, 1)
      )
      .map((rival): Pair => [hand, rival])
  );
  return new Set(evidence(await observe(exam, pairs)).examples.map(([hand]) => hand));
}

export async function place(
  exam: Examination,
  yardsticks: Yardsticks,
  hands: Hand[],
): Promise<Placement[]> {
  const rivals = yardsticks.flatMap((all) =>
    all.filter((_, i) => i % 2 === 0 || i === all.length - 1)
  );
  const seen = await observe(
    exam,
    hands.flatMap((hand) => rivals.map((rival): Pair => [hand, rival])),
  );
  const levels = [...yardsticks.keys()];
  return Array.from(Map.groupBy(seen, ({ pair }) => pair[0]), ([hand, results]) => {
    const against = (level: number): number[] =>
      results.filter(({ pair }) => pair[1].level === level).map(({ said }) => said);
    return {
      hand,
      fits: levels.filter((level) =>
        results.every(({ pair, said }) =>
          pair[1].level === level || said === Math.sign(level - pair[1].level)
        )
      ),
      among: levels.filter((level) =>
        against(level).includes(0) || new Set(against(level)).size > 1
      ),
      wrongAgainst: evidence(results.filter(({ pair }) => pair[1].level !== hand.level)).examples,
    };
  });
}
