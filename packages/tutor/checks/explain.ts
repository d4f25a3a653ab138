// Fits slips to what a program answers, and tests them, in turns.

import { pick } from "@naipe/cards";
import type { Model, Slip } from "../exercise/catalogue.ts";
import { times } from "../exercise/lists.ts";
import type { Case } from "../exercise/reference.ts";
import type { Answered } from "../subject/ask.ts";
import { type Experiment, isWrong, type Prediction, sizeOf, testSlips } from "./confirm.ts";
import { fit } from "./fit.ts";

const MOST_ROUNDS = 3;
/** Larger cases cost much time, and say little about a slip. */
const LARGEST_CASE = 400;

export interface Examined {
  seen: Answered[];
  /** Those that came true. */
  predictions: Prediction[];
  model: Model;
  /** The wrong answers that they do not explain. */
  left: Answered[];
}

export function isUnexplained(model: Model, answered: Answered): boolean {
  return isWrong(answered) && (model.meaning(answered.case) ?? answered.said) !== answered.said;
}

/** A prediction that fails is evidence too, so the slips are fitted again with it. */
export async function explain(experiment: Experiment, cases: Case[]): Promise<Examined> {
  const { catalogue, random, ask, nearby, size } = experiment;
  const seen = (await ask(cases)).filter(({ said }) => said !== undefined);
  const isSmall = (answered: Answered): boolean => sizeOf(answered.case) < LARGEST_CASE;
  const wrongCases = (): Case[] => seen.filter(isWrong).filter(isSmall).map((each) => each.case);
  const first = wrongCases();
  const around = times(first.length && 3 * size, () => nearby(pick(first, random))).flat();
  seen.push(...(await ask(around)).filter(({ said }) => said !== undefined));

  let predictions: Prediction[] = [];
  async function test(slips: Slip[]): Promise<void> {
    predictions = await testSlips(experiment, slips, wrongCases());
    seen.push(...predictions.flatMap(({ telling, neighbours }) => [...telling, ...neighbours]));
  }
  const refuted = new Set<Slip>();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    // A slip that nearly always came true must compete again, as one with an exception may be exact.
    const known = predictions.filter(({ holds, slip, telling }) =>
      holds && (slip.byChance || telling.every(isWrong))
    ).map(({ slip }) => slip);
    const refutedBefore = refuted.size;
    const slips = fit(catalogue, seen.filter(isSmall), { known, refuted }, random);
    // A slip that nearly fits may have kept out the one that does.
    if (slips.length + predictions.length === 0 && refuted.size > refutedBefore) continue;
    const isSame = slips.length === predictions.length &&
      predictions.every(({ slip }) => slips.includes(slip));
    if (isSame) break;
    await test(slips);
    for (const each of predictions) if (each.refuted) refuted.add(each.slip);
  }
  // What is said must hold without the help of what is not.
  while (predictions.some(({ holds }) => !holds)) {
    await test(predictions.filter(({ holds }) => holds).map(({ slip }) => slip));
  }
  const model = catalogue.model(predictions.map(({ slip }) => slip));
  return { seen, predictions, model, left: seen.filter((each) => isUnexplained(model, each)) };
}
