// A slip is a prediction. It is tested on fresh cases, from both sides, before it is said.

import { pick, type Random } from "@naipe/cards";
import type { Catalogue, Claim, Slip } from "../exercise/catalogue.ts";
import { howMany, sample, times } from "../exercise/lists.ts";
import type { Case } from "../exercise/reference.ts";
import type { Answered, Ask } from "../subject/ask.ts";
import type { ReadRun } from "../subject/form.ts";

/** The share of the predictions that must come true. The rest is room for a second, rarer fault. */
const MUST_HOLD = 0.95;
const LEAST_CASES = 5;
/** Where a slip leaves answers to chance, the share of them that must be wrong. */
const WRONG_BY_CHANCE = 0.2;
/** Hands that fall among those of another category win at least this share, and lose it too. */
const MIXED = 0.1;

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
  /** As much of what the slip says as was shown. */
  claim: Claim;
  /** It is `refuted` by its own cases, and otherwise fails to hold only for its neighbours. */
  holds: boolean;
  refuted: boolean;
  /** The cases that the slip makes wrong, and their neighbours that it leaves right. */
  telling: Answered[];
  neighbours: Answered[];
}

interface Plan {
  telling: Case[];
  neighbours: Case[];
  /** A misread hand against one of the category that it is taken for, where the model has no answer. */
  open: Case[];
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
  const plans = slips.map((slip) => planFor(experiment, slip, slips, wrong));
  const asked = await ask(plans.flatMap((plan) => Object.values(plan).flat()));
  const answers = new Map(asked.map((each) => [each.case, each]));
  const answered = (cases: Case[]): Answered[] =>
    cases.map((each) => answers.get(each)!).filter(({ said }) => said !== undefined);
  const share = (some: Answered[], test: (each: Answered) => boolean): number =>
    some.length === 0 ? 1 : howMany(some, test) / some.length;
  const isPredicted = (each: Answered): boolean => each.said === whole.meaning(each.case);

  return slips.map((slip, i) => {
    const telling = answered(plans[i].telling), neighbours = answered(plans[i].neighbours);
    const comesTrue = slip.byChance
      ? share(telling, isWrong) >= WRONG_BY_CHANCE
      : share(telling, isPredicted) >= MUST_HOLD;
    const holds = telling.length >= LEAST_CASES && comesTrue &&
      share(neighbours, isPredicted) >= MUST_HOLD;
    const lost = share(answered(plans[i].open), isWrong);
    const isShown = plans[i].open.length === 0 || lost >= MIXED && lost <= 1 - MIXED;
    const claim = isShown ? slip : slip.safer!;
    return { slip, claim, holds, refuted: !comesTrue, telling, neighbours };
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

function planFor(
  { catalogue, random, pool, nearby, size }: Experiment,
  slip: Slip,
  all: Slip[],
  wrong: Case[],
): Plan {
  const [whole, without, alone, right] = [all, all.filter((other) => other !== slip), [slip], []]
    .map((slips) => catalogue.model(slips));
  // It must be wrong there by itself too, or it would only be patching another slip's model.
  function changes(given: Case): boolean {
    const truth = right.meaning(given);
    if (alone.meaning(given) === truth) return false;
    const meaning = whole.meaning(given);
    return meaning !== truth && meaning !== without.meaning(given);
  }

  /** A rare slip has few cases in the pool, so more are found by walking from the known ones. */
  const changed = pool.filter(changes), known = wrong.filter(changes);
  function enough(isApt: (given: Case) => boolean, starts: Case[]): Case[] {
    const apt = changed.filter(isApt);
    for (let i = 0; i < 40 * size && starts.length > 0 && apt.length < size; i++) {
      const next = nearby(pick(starts, random)).filter(changes);
      starts.push(...next);
      apt.push(...next.filter(isApt));
    }
    return apt;
  }
  const apt = enough(
    (given) => slip.byChance || whole.meaning(given) !== undefined,
    [...changed, ...known],
  );
  const telling = [...new Set([...smallestOf(apt, 2), ...sample(apt, size, random)])];
  const neighbours = times(telling.length && 8 * size, (i) => nearby(telling[i % telling.length]))
    .flat().filter((given) => whole.meaning(given) === right.meaning(given));

  const two = [slip.category, slip.takenFor];
  const meeting = slip.safer &&
    catalogue.traits.find(({ category, other }) =>
      other && two.includes(category) && two.includes(other)
    );
  const isOpen = (given: Case): boolean =>
    !!meeting?.holds(given) && alone.meaning(given) === undefined;
  return {
    telling,
    neighbours: neighbours.slice(0, 2 * size),
    open: enough(isOpen, changed.filter(isOpen)).slice(0, size),
  };
}
