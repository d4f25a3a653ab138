// Finds how a program ranks hands: its order of ranks, then its categories, then its tie-breaks.
// Each step leaves out the hands that an earlier one has accounted for.

import { type Card, pick } from "@naipe/cards";
import { bearsOut, best, howMany, type Lab } from "@naipe/exercise/diagnosis";
import type { Rules } from "@naipe/poker-rules";
import { type Hand, handOf, type Pair } from "../hand.ts";
import { byCategory, ladder, type Shape } from "../ladder.ts";
import { categorySlips } from "./categories.ts";
import { crashSlips } from "./crashes.ts";
import {
  cleanPair,
  evidence,
  type Examination,
  lookalikes,
  type Observation,
  observe,
  type Slip,
  truth,
} from "./examination.ts";
import { compareKeys, tieRule } from "./keys.ts";
import { misreadings } from "./misreadings.ts";
import { slipFacts } from "./phrases/mod.ts";
import { rankSlips } from "./ranks.ts";
import { tieBreakSlips } from "./tie_breaks.ts";
import { areTooFew, chooseYardsticks } from "./yardsticks.ts";

export function examination(
  rules: Rules,
  { random, crashes }: Pick<Lab, "random" | "crashes">,
  suspects: Card[][][],
  compare: Examination["compare"],
): Examination {
  return {
    rules,
    random,
    crashes,
    categories: byCategory(ladder(rules)),
    suspects: suspects.map((hands) => hands.map((cards) => handOf(cards, rules)) as Pair),
    compare,
    isClean: () => true,
  };
}

/** Pairs of any two categories. */
export function anyPairs(exam: Examination, count: number): Pair[] {
  const any = (): Shape => pick(pick(exam.categories, exam.random), exam.random);
  return Array.from({ length: count }, () => cleanPair(exam, any(), any())).flat();
}

/** If the program prefers the weaker hand throughout: the evidence, and an examination that allows for it. */
export async function reversal(
  exam: Examination,
): Promise<{ found: ReturnType<typeof evidence>; turned: Examination } | undefined> {
  const unequal = (await observe(exam, anyPairs(exam, 100))).filter(({ pair }) =>
    pair[0].level !== pair[1].level
  );
  const reversed = unequal.filter(({ pair, said }) => said === -truth(pair));
  if (reversed.length <= Math.max(20, 0.75 * unequal.length)) return undefined;
  const compare: Examination["compare"] = async (pairs) =>
    (await exam.compare(pairs)).map((said) => said && -said);
  return {
    found: { ...evidence(reversed), tried: unequal.length },
    turned: { ...exam, compare, suspects: [] },
  };
}

/** `backwards` is what to say of a reversal. */
export async function rankingSlips(
  start: Examination,
  backwards: Pick<Slip, "kind" | "does" | "rule">,
): Promise<Slip[]> {
  const slips = await crashSlips(start);
  const isClean = (hand: Hand): boolean => !slips.some(({ touches }) => touches?.(hand));
  const reversed = await reversal({ ...start, isClean });
  if (reversed) slips.push({ ...backwards, ...reversed.found });
  const exam: Examination = reversed?.turned ?? { ...start, isClean };
  slips.push(...await rankSlips(exam));

  const { yardsticks, seen } = await chooseYardsticks(exam);
  if (areTooFew(yardsticks)) {
    return slips.length > 0 ? slips : withoutCategories(exam, seen);
  }
  slips.push(...categorySlips(await misreadings(exam, yardsticks), exam.rules));
  slips.push(...await tieBreakSlips(exam, yardsticks));
  return slips.length > 0 ? slips : whatIsSure(exam);
}

/** So little is ranked rightly that nothing can serve as a yardstick. */
async function withoutCategories(exam: Examination, seen: Observation[]): Promise<Slip[]> {
  const fresh = (await observe(exam, anyPairs(exam, 200))).filter(({ pair }) =>
    pair[0].level !== pair[1].level
  );
  const found = evidence(fresh);
  if (found.wrong < 5) return [];
  const byCards = (all: Observation[]): boolean =>
    bearsOut(
      howMany(all, ({ pair: [a, b], said }) => said === compareKeys(a.highFirst, b.highFirst)),
      all.length,
    );
  const vague = !byCards(seen) || !byCards(fresh);
  const rule = slipFacts.categoryOrder(
    exam.rules.categories.map((each) => slipFacts.category(each)),
  );
  return [{
    kind: "category",
    does: vague ? slipFacts.mixesCategories() : slipFacts.ignoresCategories(),
    rule,
    vague,
    ...found,
    touches: () => true,
  }];
}

async function whatIsSure(exam: Examination): Promise<Slip[]> {
  const kinds = Map.groupBy(exam.suspects, ([a, b]) => [a.level, b.level].sort().join());
  const commonest = best([...kinds.values()], ({ length }) => length) ?? [];
  const found = evidence(await observe(exam, lookalikes(exam, commonest)));
  if (found.wrong < 3) return [];
  const [worse, better] = found.examples[0].toSorted((a, b) => a.level - b.level).map((
    { category },
  ) => category);
  const [first, second] = [better, worse].map((each) => slipFacts.category(each));
  const same = better === worse;
  return [{
    kind: same ? "tie-break" : "category",
    category: better,
    does: same
      ? slipFacts.between([first], slipFacts.sometimesWrong())
      : slipFacts.wrongBetween(first, second),
    rule: same ? tieRule(better) : slipFacts.beats(first, second),
    vague: true,
    ...found,
  }];
}
