// A crash loses every answer of its run, so the categories that cause one are set aside first.

import { pick } from "@naipe/cards";
import type { Pair } from "../hand.ts";
import type { Shape } from "../ladder.ts";
import { cleanPair, type Examination, observe, type Slip } from "./examination.ts";
import { slipFacts } from "./phrases/mod.ts";

const CONFIRMING = 10;

export async function crashSlips(exam: Examination): Promise<Slip[]> {
  if (!exam.crashes) return [];
  const within = (shapes: Shape[], count: number): Pair[] =>
    Array.from(
      { length: count },
      () => cleanPair(exam, pick(shapes, exam.random), pick(shapes, exam.random)),
    ).flat();
  const fails = async (pairs: Pair[]): Promise<boolean> =>
    pairs.length > 0 && (await observe(exam, pairs)).length === 0;

  const fatal: Shape[][] = [];
  for (const shapes of exam.categories) if (await fails(within(shapes, 20))) fatal.push(shapes);
  if (fatal.length === 0 || fatal.length === exam.categories.length) return [];

  const fresh = Array.from({ length: CONFIRMING }, (_, i) => within(fatal[i % fatal.length], 5)[0]),
    examples = [];
  for (const pair of fresh) if (await fails([pair])) examples.push(pair);
  if (examples.length < 3) return [];
  const categories = fatal.map(([{ ranking }]) => ranking.category);
  return [{
    kind: "category",
    category: categories[0],
    does: slipFacts.crashesOn(categories.map((each) => slipFacts.category(each))),
    rule: slipFacts.definition(categories[0]),
    wrong: examples.length,
    tried: fresh.length,
    examples,
    touches: ({ category }) => categories.includes(category),
  }];
}
