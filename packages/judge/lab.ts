import type { Random } from "@naipe/cards";
import { type Lab, sample } from "@naipe/exercise/diagnosis";
import { inputText, type Roles } from "@naipe/exercise/roles";
import { filledLines } from "@naipe/language/text";
import { type Alignment, hear, type HeardTrial } from "./noise.ts";
import type { Sitting } from "./trials.ts";

const SUSPECTS_PER_TEST = 20;
/** A slow program is asked no more once it has used so many time limits. */
const PATIENCE = 20;

/** The program as a problem's experiments see it. `known` are its trials in the suite. */
export function labFor(
  sitting: Sitting,
  known: HeardTrial[],
  align: Alignment,
  random: Random,
): Lab {
  const { roles, milliseconds } = sitting.exam,
    until = sitting.milliseconds + PATIENCE * milliseconds;
  let hung = false;
  async function ask(items: unknown[]): Promise<string[]> {
    if (hung || sitting.milliseconds > until) return [];
    const input = inputText(roles.format, items),
      { stdout, ending } = await sitting.run(input, input.length);
    const { answers } = hear(roles, items, stdout);
    hung = ending?.kind === "time";
    return ending && answers.length < items.length ? [] : align(answers, items.length);
  }
  return {
    random,
    ask,
    crashes: known.some(({ run, surplus }) => run.ending?.kind === "crash" && surplus < 0),
    suspects: known.flatMap((trial) => suspectsIn(roles, trial, align, random)),
  };
}

function suspectsIn(
  roles: Roles,
  trial: HeardTrial,
  align: Alignment,
  random: Random,
): unknown[][] {
  if (trial.verdict === "AC" || trial.run.ending && trial.surplus < 0) return [];
  const { items } = trial, { gist } = roles.diagnosis;
  const ours = filledLines(trial.test.expected), theirs = align(trial.answers, items.length);
  const some = (wrong: (index: number) => unknown): number[] =>
    sample([...theirs.keys()].filter(wrong), SUSPECTS_PER_TEST, random);
  if (roles.diagnosis.independent) {
    return some((i) => theirs[i] && gist(ours[i]) !== gist(theirs[i])).map((i) => [items[i]]);
  }
  const places = new Map(ours.map((answer, place) => [answer, place]));
  return some((i) => places.get(theirs[i])! > places.get(theirs[i + 1])!).map((i) =>
    roles.shrinker.suspects!(items, theirs[i + 1], theirs[i])
  );
}
