// A slip is a prediction. It is said only if it survives a search for an answer that refutes it.

import type { Claim, Slip } from "../exercise/catalogue.ts";
import { howMany } from "../exercise/lists.ts";
import type { Case } from "../exercise/reference.ts";
import { type Answer, isWrong } from "../reading/answer.ts";
import { holds, NEARLY_ALL } from "../reading/certainty.ts";
import type { Experiment } from "./experiment.ts";
import { planFor } from "./plan.ts";

/** Where answers are left to chance, at least this share of them go each way. */
const BY_CHANCE = 0.1;

export interface Prediction {
  slip: Slip;
  /** As much of what the slip says as was shown. */
  claim: Claim;
  /** It may be said. */
  holds: boolean;
  /** To the cases that the slip makes wrong. */
  telling: Answer[];
}

/** Tests some slips, as the one explanation of a program. The new answers are added to those `seen`. */
export async function testSlips(
  experiment: Experiment,
  slips: Slip[],
  seen: Answer[],
  wrong: Case[],
): Promise<Prediction[]> {
  const model = experiment.catalogue.model(slips);
  const plans = slips.map((slip) => planFor(experiment, slip, slips, wrong));
  const cases = plans.flatMap((plan) => [plan.telling, plan.searching, plan.neighbours, plan.open]);
  const asked = await experiment.ask([...new Set(cases.flat())]);
  seen.push(...asked);

  const answerTo = new Map(asked.map((answer) => [answer.case, answer]));
  const answersTo = (some: Case[]): Answer[] => some.flatMap((given) => answerTo.get(given) ?? []);
  const shareOf = (some: Answer[], test: (answer: Answer) => boolean): number =>
    some.length === 0 ? 1 : howMany(some, test) / some.length;
  // An answer that the model leaves open goes against nothing.
  const isPredicted = ({ case: given, actual }: Answer): boolean =>
    (model.meaning(given) ?? actual!.meaning) === actual!.meaning;
  const unpredicted = seen.filter((answer) => !isPredicted(answer));

  return slips.map((slip, i) => {
    const { spoils, ...plan } = plans[i];
    const telling = answersTo(plan.telling);
    const against = unpredicted.filter(({ case: given }) => slip.isAbout?.(given) || spoils(given));
    // One that leaves answers to chance predicts none, so enough of them must be wrong.
    const isSeen = !slip.byChance || shareOf(telling, isWrong) >= 2 * BY_CHANCE;
    // If the cases around its own are wrong too, it is only a corner of a larger fault.
    const isWhole = shareOf(answersTo(plan.neighbours), isPredicted) >= NEARLY_ALL;
    const lost = shareOf(answersTo(plan.open), isWrong);
    const isPlaceShown = plan.open.length === 0 || Math.min(lost, 1 - lost) >= BY_CHANCE;
    return {
      slip,
      claim: isPlaceShown ? slip : slip.safer!,
      holds: holds([...telling, ...against], isPredicted) && isWhole && isSeen,
      telling,
    };
  });
}
