import { bearsOut, best, howMany, sample } from "@naipe/exercise/diagnosis";
import type { Category } from "@naipe/poker-rules";
import {
  cleanPair,
  type Examination,
  lookalikes,
  observe,
  type Slip,
  truth,
} from "../_poker/diagnosis/examination.ts";
import { slipFacts } from "../_poker/diagnosis/phrases/mod.ts";
import type { Pair } from "../_poker/hand.ts";
import { duelFacts } from "./phrases/mod.ts";
import { PLAYERS } from "./read.ts";

type Winners = Examination["compare"];

/** Plays each pair both ways round, so that what the sides change is kept apart from the ranking. */
export class Sides {
  readonly #winners: Winners;
  /** The pairs whose result did not follow the hands when they changed sides. */
  readonly #lopsided: Pair[] = [];
  /** The side that is given the ties, if one is. */
  #tiesGoTo = 0;

  constructor(winners: Winners) {
    this.#winners = winners;
  }

  async #bothWays(pairs: Pair[]): Promise<(number | undefined)[][]> {
    const said = await this.#winners(pairs.flatMap(([a, b]): Pair[] => [[a, b], [b, a]]));
    return pairs.map((_, i) => said.slice(2 * i, 2 * i + 2));
  }

  async compare(pairs: Pair[]): ReturnType<Winners> {
    return (await this.#bothWays(pairs)).map(([forth, back], i) => {
      if (forth === undefined || back === undefined) return undefined;
      if (forth === -back) return forth;
      if (forth === back && forth === this.#tiesGoTo) return 0;
      this.#lopsided.push(pairs[i]);
      return undefined;
    });
  }

  async tieSlips(exam: Examination): Promise<Slip[]> {
    const equals = (): Pair[] =>
      exam.categories.flatMap((shapes) => sample(shapes, 6, exam.random)).flatMap((shape) =>
        cleanPair(exam, shape, shape)
      );
    const first = (await this.#bothWays(equals())).flat();
    const side = [1, -1].find((side) =>
      bearsOut(howMany(first, (said) => said === side), first.length)
    );
    if (!side) return [];
    const fresh = equals(), said = await this.#winners(fresh);
    const examples = fresh.filter((_, i) => said[i] === side);
    if (!bearsOut(examples.length, fresh.length)) return [];
    this.#tiesGoTo = side;
    const does = duelFacts.givesTies(PLAYERS[side > 0 ? 0 : 1]);
    return [{
      kind: "side",
      does,
      rule: duelFacts.tieRule(),
      wrong: examples.length,
      tried: fresh.length,
      examples,
    }];
  }

  /** What all the comparisons so far have shown. */
  async otherSlips(exam: Examination): Promise<Slip[]> {
    await observe(exam, exam.suspects);
    const seen = sample(this.#lopsided, 500, exam.random), fresh = lookalikes(exam, seen);
    this.#lopsided.length = 0;
    await this.compare(fresh);
    const examples = [...this.#lopsided];
    if (examples.length < 5) return [];

    const holding = (category: Category): number =>
      howMany(seen, (pair) => pair.some((hand) => hand.category === category));
    const commonest = best([...exam.rules.categories], holding)!;
    const alike = seen.every(([a, b]) => a.level === b.level);
    const involved = exam.rules.categories.filter((category) =>
      alike
        ? holding(category) > 0
        : category === commonest && holding(category) >= 0.95 * seen.length
    );
    const named = involved.map((category) => slipFacts.category(category));
    const does = alike
      ? slipFacts.between(
        named,
        seen.every((pair) => truth(pair) === 0)
          ? duelFacts.favoursOnTies()
          : duelFacts.changesWithSides(),
      )
      : duelFacts.treatsSidesDifferently(named);
    return [{
      kind: "side",
      category: involved.length > 0 ? commonest : undefined,
      does,
      rule: duelFacts.sidesRule(),
      wrong: examples.length,
      tried: fresh.length,
      examples,
      touches: ({ category }) => involved.length === 0 || involved.includes(category),
    }];
  }
}
