// Finds the fewest slips that predict a program's answers.

import type { Random } from "@naipe/cards";
import type { Catalogue, Model, Slip } from "../exercise/catalogue.ts";
import { best, sample } from "../exercise/lists.ts";
import { type Answer, isWrong } from "../reading/answer.ts";
import { NEARLY_ALL } from "../reading/certainty.ts";

/**
 * A slip may miss for the sake of another that is not found yet. So many of those are given a try,
 * and each slip that has been refuted uses one up: most programs that need more fit no slip at all.
 */
const MOST_GUESSES = 3;

/** A thousand slips are tried on a few answers, and the best of them on ever more. */
const HEATS = [
  { unexplained: 12, explained: 0, kept: Infinity },
  { unexplained: 12, explained: 30, kept: 80 },
  { unexplained: 60, explained: 120, kept: 10 },
  { unexplained: 300, explained: 700, kept: 10 },
];

/** To leave an answer open is worth less than to predict it. */
const OPEN = 0.8;

/** An answer, what a model predicts for it, and how well: 1, `OPEN` or 0. */
interface Fitted {
  answer: Answer;
  meaning?: string;
  fit: number;
}

/** What a slip does for the answers whose prediction it changes. */
interface Effect {
  slip: Slip;
  gain: number;
  hits: number;
  misses: number;
}

/** Adds to the `known` slips. Those that turn out not to fit join the `refuted`. */
export function fit(
  catalogue: Catalogue,
  seen: Answer[],
  { known, refuted }: { known: Slip[]; refuted: Set<Slip> },
  random: Random,
): Slip[] {
  const usable = catalogue.slips.filter((slip) => !slip.wording && !refuted.has(slip));
  let slips = known;
  let guessesLeft = MOST_GUESSES - refuted.size;
  while (true) {
    const next = candidates(catalogue, usable, slips, seen, random).at(0);
    if (!next) break;
    if (!isExact(next)) {
      if (guessesLeft <= 0) break;
      guessesLeft--;
    }
    slips = [...slips, next.slip];
  }
  if (slips === known) return known;
  return inFewestFindings(catalogue, seen, withoutUnfit(catalogue, seen, slips, refuted), refuted);
}

/** Of two wordings that fit as well, the one that joins another slip's finding is the likelier cause. */
function inFewestFindings(
  catalogue: Catalogue,
  seen: Answer[],
  fitting: Slip[],
  refuted: Set<Slip>,
): Slip[] {
  let slips = fitting;
  for (const slip of fitting.filter(({ category }) => category)) {
    const others = slips.filter((other) => other !== slip);
    const joinsAnother = ({ together }: Slip): boolean =>
      !!together && others.some((other) => other.together === together);
    if (joinsAnother(slip)) continue;

    const without = fitsOf(catalogue.model(others), seen);
    const gainOf = (one: Slip): number =>
      effectOf(one, catalogue.model([...others, one]), without).gain;
    const joining = catalogue.slips.find((each) =>
      each.category === slip.category && !refuted.has(each) && joinsAnother(each) &&
      gainOf(each) >= gainOf(slip)
    );
    if (joining) slips = [...others, joining];
  }
  return slips;
}

/** A guess may never have come good, and a later slip may have made an earlier one needless. */
function withoutUnfit(
  catalogue: Catalogue,
  seen: Answer[],
  slips: Slip[],
  refuted: Set<Slip>,
): Slip[] {
  const model = catalogue.model(slips);
  const without = (slip: Slip): Slip[] => slips.filter((other) => other !== slip);
  const effects = slips.map((slip) =>
    effectOf(slip, model, fitsOf(catalogue.model(without(slip)), seen))
  );
  const worst = best(effects.filter((effect) => !isExact(effect)), (effect) => -hitRateOf(effect));
  if (!worst) return slips;
  if (worst.misses > 0) refuted.add(worst.slip);
  return withoutUnfit(catalogue, seen, without(worst.slip), refuted);
}

/** Those of the `usable` slips that would explain the most, if they were added to the others. */
function candidates(
  catalogue: Catalogue,
  usable: Slip[],
  others: Slip[],
  seen: Answer[],
  random: Random,
): Effect[] {
  const fits = fitsOf(catalogue.model(others), seen);
  // A slip must explain wrong answers. One that only undid another would make that one untrue.
  const unexplained = fits.filter(({ answer, fit }) => fit === 0 && isWrong(answer));
  const explained = fits.filter(({ fit }) => fit > 0);
  if (unexplained.length === 0) return [];

  let left = usable.filter((slip) => !others.includes(slip));
  let ranked: Effect[] = [];
  for (const heat of HEATS) {
    // Where most answers are wrong, the few right ones may be luck, and must not count for more.
    const fair = Math.ceil(explained.length * heat.unexplained / unexplained.length);
    const some = [
      ...sample(unexplained, heat.unexplained, random),
      ...sample(explained, Math.min(heat.explained, fair), random),
    ];
    ranked = left.map((slip) => effectOf(slip, catalogue.model([...others, slip]), some))
      .filter(({ gain, hits }) => gain > 0 && hits > 0)
      .sort(likeliestFirst).slice(0, heat.kept);
    // The catalogue's order decides between two that are as good.
    const kept = new Set(ranked.map(({ slip }) => slip));
    left = left.filter((slip) => kept.has(slip));
  }
  // Among so many, some fit a few of any wrong answers by chance.
  return ranked.filter(({ hits }) => hits >= Math.min(4, unexplained.length));
}

function fitsOf(model: Model, answers: Answer[]): Fitted[] {
  return answers.map((answer) => fitted(model, answer));
}

function fitted(model: Model, answer: Answer): Fitted {
  const meaning = model.meaning(answer.case);
  const fit = meaning === undefined ? OPEN : Number(meaning === answer.actual!.meaning);
  return { answer, meaning, fit };
}

/** `model` has the slip, and `without` are the predictions of one that lacks it. */
function effectOf(slip: Slip, model: Model, without: Fitted[]): Effect {
  const effect = { slip, gain: 0, hits: 0, misses: 0 };
  for (const before of without) {
    const { meaning, fit } = fitted(model, before.answer);
    if (meaning === before.meaning) continue;
    if (fit === 0) effect.misses++;
    else if (before.fit === 0 && (fit === 1 || slip.byChance)) effect.hits++;
    effect.gain += fit - before.fit;
  }
  return effect;
}

/** Many slips that half fit a common fault would crowd out the one that is exact for a rarer fault. */
function likeliestFirst(a: Effect, b: Effect): number {
  return Number(isExact(b)) - Number(isExact(a)) || Math.round(100 * (b.gain - a.gain));
}

function hitRateOf({ hits, misses }: Effect): number {
  return hits === 0 ? 0 : hits / (hits + misses);
}

function isExact(effect: Effect): boolean {
  return effect.gain > 0 && hitRateOf(effect) >= NEARLY_ALL;
}
