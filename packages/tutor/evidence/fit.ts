// Finds the fewest slips that predict a program's answers.

import type { Random } from "@naipe/cards";
import type { Catalogue, Model, Slip } from "../exercise/catalogue.ts";
import { best, sample } from "../exercise/lists.ts";
import { type Answer, isWrong } from "../reading/answer.ts";

const MOST_STEPS = 16;
/** A slip may miss for the sake of another that is not found yet. So many of those are given a try. */
const MOST_GUESSES = 3;

/** A thousand slips are tried on a few answers, and the best of them on ever more. */
const HEATS = [
  { unexplained: 12, explained: 0, kept: Infinity },
  { unexplained: 12, explained: 30, kept: 80 },
  { unexplained: 60, explained: 120, kept: 10 },
  { unexplained: 300, explained: 700, kept: 10 },
];

/** To leave an answer open is worth less than to predict it, and to predict it wrongly costs. */
const OPEN = 0.8, MISSED = -0.5, SPOILT = -4;
/** A slip that has lost so much is tried no further. */
const HOPELESS = -16;

/** An answer, what a model predicts for it, and how well: 1, `OPEN` or 0. */
interface Fitted {
  answer: Answer;
  meaning?: string;
  fit: number;
}

/** What a slip does for the answers whose prediction it changes. */
interface Effect {
  gain: number;
  hits: number;
  misses: number;
}

function fitted(model: Model, answer: Answer): Fitted {
  const meaning = model.meaning(answer.case);
  return {
    answer,
    meaning,
    fit: meaning === undefined ? OPEN : Number(meaning === answer.actual!.meaning),
  };
}

/** `model` has the slip, and `without` are the predictions of one that lacks it. */
function effectOf(slip: Slip, model: Model, without: Fitted[], hopeless = -Infinity): Effect {
  const effect = { gain: 0, hits: 0, misses: 0 };
  for (const before of without) {
    const { meaning, fit } = fitted(model, before.answer);
    if (meaning === before.meaning) continue;
    if (fit === 0) effect.misses++;
    else if (before.fit === 0 && (fit === 1 || slip.byChance)) effect.hits++;
    effect.gain += fit > 0 ? fit - before.fit : before.fit > 0 ? SPOILT : MISSED;
    if (effect.gain < hopeless) break;
  }
  return effect;
}

const isExact = ({ hits, misses }: Effect): boolean => hits > 0 && misses <= 0.08 * hits;

/** Adds to the `known` slips. Those that turn out not to fit join the `refuted`. */
export function fit(
  catalogue: Catalogue,
  seen: Answer[],
  { known, refuted }: { known: Slip[]; refuted: Set<Slip> },
  random: Random,
): Slip[] {
  function under(slips: Slip[]): Fitted[] {
    const model = catalogue.model(slips);
    return seen.map((answer) => fitted(model, answer));
  }
  let slips = known, guesses = 0;
  for (let step = 0; step < MOST_STEPS; step++) {
    const usable = catalogue.slips.filter((slip) =>
      !slip.wording && !refuted.has(slip) && !slips.includes(slip)
    );
    const ranked = candidates(catalogue, usable, slips, under(slips), random);
    const next = ranked.find(isExact) ?? (guesses++ < MOST_GUESSES ? ranked[0] : undefined);
    if (!next) break;
    slips = [...slips, next.slip];
  }
  // A guess may never have come good, and a later slip may have made an earlier one needless.
  while (slips !== known) {
    const model = catalogue.model(slips);
    const unfit = slips.map((slip) => (
      { slip, ...effectOf(slip, model, under(slips.filter((other) => other !== slip))) }
    )).filter((effect) => !isExact(effect) || effect.gain <= 0);
    const worst = best(unfit, ({ hits, misses }) => (misses + 1) / (hits + 0.1));
    if (!worst) break;
    if (worst.misses > 0) refuted.add(worst.slip);
    slips = slips.filter((slip) => slip !== worst.slip);
  }
  // Of two wordings that fit as well, the one that joins another slip's finding is the likelier cause.
  for (const slip of slips) {
    const others = slips.filter((other) => other !== slip);
    if (!slip.category || others.some(({ together }) => together && together === slip.together)) {
      continue;
    }
    const without = under(others);
    const gainOf = (one: Slip): number =>
      effectOf(one, catalogue.model([...others, one]), without).gain;
    const kin = catalogue.slips.find((each) =>
      each.category === slip.category && each.together && !refuted.has(each) &&
      others.some(({ together }) => together === each.together) && gainOf(each) >= gainOf(slip)
    );
    if (kin) slips = [...others, kin];
  }
  return slips;
}

/** The slips that would explain the most, if they were added. */
function candidates(
  catalogue: Catalogue,
  usable: Slip[],
  slips: Slip[],
  fits: Fitted[],
  random: Random,
): (Effect & { slip: Slip })[] {
  // A slip must explain wrong answers. One that only undid another would make that one untrue.
  const unexplained = fits.filter(({ answer, fit }) => fit === 0 && isWrong(answer));
  const explained = fits.filter(({ fit }) => fit > 0);
  if (unexplained.length === 0) return [];

  let left = usable.map((slip, place) => (
    { slip, place, model: catalogue.model([...slips, slip]), gain: 0, hits: 0, misses: 0 }
  ));
  for (const heat of HEATS) {
    // Where most answers are wrong, the few right ones may be luck, and must not count for more.
    const fair = Math.ceil(explained.length * heat.unexplained / unexplained.length);
    const some = [
      ...sample(unexplained, heat.unexplained, random),
      ...sample(explained, Math.min(heat.explained, fair), random),
    ];
    left = left.map((each) => Object.assign(each, effectOf(each.slip, each.model, some, HOPELESS)))
      .filter(({ gain, hits }) => gain > 0 && hits > 0)
      .sort((a, b) => Math.round(100 * (b.gain - a.gain)) || a.place - b.place).slice(0, heat.kept);
  }
  // Among so many, some fit a few of any wrong answers by chance.
  return left.filter(({ hits }) => hits >= Math.min(4, unexplained.length));
}
