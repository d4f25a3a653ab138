// A slip is a prediction. It is tested on fresh cases, from both sides, before it is said.

import { pick, type Random } from "@naipe/cards";
import type { Catalogue, Slip } from "@naipe/exercise/catalogue";
import { howMany, sample, times } from "@naipe/exercise/lists";
import type { Case } from "@naipe/exercise/reference";
import type { Answered, Ask } from "@naipe/judge/ask";
import type { ReadRun } from "@naipe/judge/form";

/** The share of the predictions that must come true. The rest is room for a second, rarer fault. */
const MUST_HOLD = 0.95;
const LEAST_CASES = 5;
/** Where a slip leaves answers to chance, the share of them that must be wrong. */
const WRONG_BY_CHANCE = 0.2;

export interface Experiment {
  catalogue: Catalogue;
  random: Random;
  ask: Ask;
  /** Cases that the program has not been asked, to choose from. */
  pool: Case[];
  /** A fresh case near this one, unless it would stop the program. */
  nearby(given: Case): Case[];
  /** How many cases test one side of a prediction. */
  size: number;
}

export interface Prediction {
  slip: Slip;
  /** It is `refuted` by its own cases, and otherwise fails to hold only for its neighbours. */
  holds: boolean;
  refuted: boolean;
  /** The cases that the slip makes wrong, and their neighbours that it leaves right. */
  telling: Answered[];
  neighbours: Answered[];
}

export const sizeOf = (given: Case): number => JSON.stringify(given).length;

function smallestOf(cases: Case[], count: number): Case[] {
  const sized = cases.map((each) => ({ each, size: sizeOf(each) }));
  return sized.sort((a, b) => a.size - b.size).slice(0, count).map(({ each }) => each);
}

/** `wrong` are the cases that suggested the slips. */
export async function testSlips(
  experiment: Experiment,
  slips: Slip[],
  wrong: Case[],
): Promise<Prediction[]> {
  const { catalogue, ask } = experiment;
  const whole = catalogue.model(slips);
  const plans = slips.map((slip) => casesFor(experiment, slip, slips, wrong));
  const answers = await ask(
    plans.flatMap(({ telling, neighbours }) => [...telling, ...neighbours]),
  );
  const answered = (cases: Case[]): Answered[] =>
    answers.filter((each) => each.said !== undefined && cases.includes(each.case));
  const share = (some: Answered[]): number =>
    some.length === 0
      ? 1
      : howMany(some, (each) => each.said === whole.gist(each.case)) / some.length;

  return plans.map((plan, i) => {
    const telling = answered(plan.telling), neighbours = answered(plan.neighbours);
    const comesTrue = slips[i].byChance
      ? howMany(telling, isWrong) >= WRONG_BY_CHANCE * telling.length
      : share(telling) >= MUST_HOLD;
    const holds = telling.length >= LEAST_CASES && comesTrue && share(neighbours) >= MUST_HOLD;
    return { slip: slips[i], holds, refuted: !comesTrue, telling, neighbours };
  });
}

/** A run on the smallest of these cases that is wrong by itself too. */
export async function exampleAmong(wrong: Answered[], ask: Ask): Promise<ReadRun | undefined> {
  for (const each of smallestOf(wrong.map((each) => each.case), 4)) {
    const [alone] = await ask([each]);
    if (isWrong(alone)) return alone.run;
  }
  return undefined;
}

export const isWrong = ({ said, right }: Answered): boolean => said !== undefined && said !== right;

function casesFor(
  { catalogue, random, pool, nearby, size }: Experiment,
  slip: Slip,
  all: Slip[],
  wrong: Case[],
): { telling: Case[]; neighbours: Case[] } {
  const [whole, without, right] = [all, all.filter((other) => other !== slip), []]
    .map((slips) => catalogue.model(slips));
  function changes(given: Case): boolean {
    const gist = whole.gist(given);
    return gist !== right.gist(given) && gist !== without.gist(given);
  }

  // A rare slip has few cases in the pool, so more are found by walking from those that it changes.
  const isApt = (given: Case): boolean => slip.byChance || whole.gist(given) !== undefined;
  const changed = pool.filter(changes), apt = changed.filter(isApt);
  const starts = [...changed, ...wrong.filter(changes)];
  for (let i = 0; i < 40 * size && starts.length > 0 && apt.length < size; i++) {
    const next = nearby(pick(starts, random)).filter(changes);
    starts.push(...next);
    apt.push(...next.filter(isApt));
  }
  const smallest = smallestOf(apt, 2);
  const telling = [...new Set([...smallest, ...sample(apt, size, random)])];
  const neighbours = times(telling.length && 8 * size, (i) => nearby(telling[i % telling.length]))
    .flat().filter((given) => whole.gist(given) === right.gist(given));
  return { telling, neighbours: neighbours.slice(0, 2 * size) };
}
