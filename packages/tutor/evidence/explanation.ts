// Fits slips to what a program answers, and tests them, in turns.

import { pick } from "@naipe/cards";
import type { Model, Slip } from "../exercise/catalogue.ts";
import { shuffled, times } from "../exercise/lists.ts";
import type { Case } from "../exercise/reference.ts";
import { remembered } from "../exercise/remembered.ts";
import { type Answer, isRight, isWrong } from "../reading/answer.ts";
import type { Subject } from "../subject/subject.ts";
import { type Experiment, experimentOn, startExperiment } from "./experiment.ts";
import { fit } from "./fit.ts";
import { sizeOf } from "./fresh.ts";
import { type Prediction, testSlips } from "./predictions.ts";

const MOST_ROUNDS = 4;
/** Larger cases cost much time, and say little about a slip. */
const LARGEST_CASE = 400;

export interface Explanation {
  experiment: Experiment;
  seen: Answer[];
  /** Those that came true, and the model that has their slips. */
  predictions: Prediction[];
  model: Model;
  /** The wrong answers that they do not explain. */
  left: Answer[];
  /** Where cases are right alone and wrong among others: those, of how many tried, and their company. */
  carried?: { spoilt: Answer[]; tried: number; among: Answer[] };
}

/** Several checks word it, each its own part. */
export const explanationOf: (subject: Subject) => Promise<Explanation> = remembered(
  async (subject) => {
    const first = await explain(await experimentOn(subject));
    if (first.experiment.isAlone) return first;

    // A variable that sticks early in a long input looks just like a slip in every case after it.
    const explained = first.predictions.flatMap(({ telling }) => telling.filter(isWrong).slice(-1));
    const wrong = [...explained, ...shuffled(first.left, subject.random)];
    const alone = await Array.fromAsync(subject.askFewAlone(wrong.map((answer) => answer.case)));
    const spoilt = wrong.slice(0, alone.length).filter((_, i) => isRight(alone[i]));
    if (spoilt.length === 0) return first;

    const apart = await explain(await startExperiment(subject, true));
    return { ...apart, carried: { spoilt, tried: alone.length, among: first.seen } };
  },
);

export function isUnexplained(model: Model, answer: Answer): boolean {
  if (!isWrong(answer)) return false;
  const predicted = model.meaning(answer.case);
  return predicted !== undefined && predicted !== answer.actual!.meaning;
}

/** A prediction that fails is evidence too, so the slips are fitted again with it. */
async function explain(experiment: Experiment): Promise<Explanation> {
  const { catalogue, random, nearby, size } = experiment;
  const seen = [...experiment.firstAnswers];
  const small = (): Answer[] => seen.filter((answer) => sizeOf(answer.case) < LARGEST_CASE);
  const wrongCases = (): Case[] => small().filter(isWrong).map((answer) => answer.case);
  const test = (slips: Slip[]): Promise<Prediction[]> =>
    testSlips(experiment, slips, seen, wrongCases());

  const first = wrongCases();
  const around = times(first.length && 2 * size, () => nearby(pick(first, random)));
  seen.push(...await experiment.ask(around.flat()));

  let predictions: Prediction[] = [];
  const refuted = new Set<Slip>();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const known = holding(predictions);
    const refutedBefore = refuted.size;
    const slips = fit(catalogue, small(), { known, refuted }, random);
    const isSame = slips.length === known.length && slips.every((slip) => known.includes(slip));
    // A slip that has just been refuted may have kept out the one that fits.
    if (isSame && refuted.size > refutedBefore) continue;
    if (isSame) break;
    predictions = await test(slips);
    for (const { slip, holds } of predictions) if (!holds) refuted.add(slip);
  }
  // What is said must hold without the help of what is not.
  while (predictions.some(({ holds }) => !holds)) predictions = await test(holding(predictions));

  const model = catalogue.model(holding(predictions));
  const left = seen.filter((answer) => isUnexplained(model, answer));
  return { experiment, seen, predictions, model, left };
}

function holding(predictions: Prediction[]): Slip[] {
  return predictions.filter(({ holds }) => holds).map(({ slip }) => slip);
}
