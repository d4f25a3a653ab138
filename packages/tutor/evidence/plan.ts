// The fresh cases on which a slip is most likely to be refuted, if it is not the program's.

import { pick } from "@naipe/cards";
import type { Model, Slip } from "../exercise/catalogue.ts";
import { howMany, sample, times } from "../exercise/lists.ts";
import type { Case } from "../exercise/reference.ts";
import type { Experiment } from "./experiment.ts";
import { smallestFirst } from "./fresh.ts";

/** For each case that is wanted: how many steps a search may take, and how many cheap ones are kept. */
const STEPS_FOR_A_CASE = 25;
const KEPT_FOR_A_CASE = 3;

export interface Plan {
  /** Whether the slip, and no other of those that are tested with it, makes a case wrong. */
  spoils(given: Case): boolean;
  /** Cases that it makes wrong. */
  telling: Case[];
  /** Others that its sentence is about, and those on which its nearest rivals disagree with it. */
  searching: Case[];
  /** Cases near the telling ones that it leaves right. */
  neighbours: Case[];
  /** A misread hand against one of the category that it is taken for, where the model has no answer. */
  open: Case[];
}

/** `slip` is one of `all`, and `wrong` are the cases that suggested them. */
export function planFor(experiment: Experiment, slip: Slip, all: Slip[], wrong: Case[]): Plan {
  const { catalogue, random, pool, nearby, size } = experiment;
  const others = all.filter((other) => other !== slip);
  const withAll = catalogue.model(all);
  const withOthers = catalogue.model(others);
  const withSlip = catalogue.model([slip]);
  const right = catalogue.model([]);
  const most = experiment.isAlone ? size : KEPT_FOR_A_CASE * size;

  // It must be wrong there by itself too, or it would only be patching another slip's model.
  function spoils(given: Case): boolean {
    const truth = right.meaning(given);
    if (withSlip.meaning(given) === truth) return false;
    const predicted = withAll.meaning(given);
    return predicted !== truth && predicted !== withOthers.meaning(given);
  }
  const spoilt = pool.filter(spoils);

  /** A rare slip has few cases in the pool, so more are found by walking from the `known` ones. */
  function spoiltWhere(isWanted: (given: Case) => boolean, known: Case[]): Case[] {
    const found = spoilt.filter(isWanted);
    const starts = [...known];
    for (let step = 0; step < STEPS_FOR_A_CASE * size; step++) {
      if (starts.length === 0 || found.length >= size) break;
      const next = nearby(pick(starts, random)).filter(spoils);
      starts.push(...next);
      found.push(...next.filter(isWanted));
    }
    return found;
  }

  function tellingCases(): Case[] {
    const isSettled = (given: Case): boolean =>
      !!slip.byChance || withAll.meaning(given) !== undefined;
    const settled = spoiltWhere(isSettled, [...spoilt, ...wrong.filter(spoils)]);
    return [...new Set([...smallestFirst(settled).slice(0, 2), ...sample(settled, most, random)])];
  }

  function searchingCases(telling: Case[], near: Case[]): Case[] {
    const isAbout = slip.isAbout ?? (() => false);
    const inScope = pool.filter(isAbout);
    const nearScope = [...near, ...sample(inScope, most, random).flatMap(nearby)].filter(isAbout);
    const candidates = [...near, ...spoilt, ...inScope];
    const disputed = disputedCases(experiment, slip, others, telling, candidates);
    return [inScope, nearScope, disputed].flatMap((some) => sample(some, most, random));
  }

  function openCases(): Case[] {
    if (!slip.safer) return [];
    const pair = [slip.category, slip.takenFor];
    const hasBoth = catalogue.traits.find(({ category, other }) =>
      other && pair.includes(category) && pair.includes(other)
    );
    const isOpen = (given: Case): boolean =>
      !!hasBoth?.holds(given) && withSlip.meaning(given) === undefined;
    return spoiltWhere(isOpen, spoilt.filter(isOpen)).slice(0, size);
  }

  const telling = tellingCases();
  const near = telling.length === 0
    ? []
    : times(KEPT_FOR_A_CASE * most, (i) => telling[i % telling.length]).flatMap(nearby);
  const leftRight = near.filter((given) => withAll.meaning(given) === right.meaning(given));
  return {
    spoils,
    telling,
    searching: searchingCases(telling, near),
    neighbours: leftRight.slice(0, 2 * size),
    open: openCases(),
  };
}

/** For each of the slips that are most like this one, a case among `candidates` that tells them apart. */
function disputedCases(
  { catalogue, random, size }: Experiment,
  slip: Slip,
  others: Slip[],
  telling: Case[],
  candidates: Case[],
): Case[] {
  const own = catalogue.model([...others, slip]);
  const few = sample(telling, 10, random);
  const likenessOf = (model: Model): number =>
    howMany(few, (given) => model.meaning(given) === own.meaning(given));
  const rivals = catalogue.slips
    .filter((each) => each !== slip && each.kind === slip.kind && !each.wording)
    .map((each) => catalogue.model([...others, each]))
    .map((model) => ({ model, likeness: likenessOf(model) }))
    .filter(({ likeness }) => likeness > 0)
    .sort((a, b) => b.likeness - a.likeness).slice(0, size);
  return rivals.flatMap(({ model: rival }) => {
    const disputed = candidates.find((given) => rival.meaning(given) !== own.meaning(given));
    return disputed ? [disputed] : [];
  });
}
