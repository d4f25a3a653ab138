// What a program gets wrong in the rules: the slips that explain its answers, and what they leave.

import { type Random, seededRandom } from "@naipe/cards";
import { filledLines } from "@naipe/language/text";
import { howMany, sample } from "../exercise/lists.ts";
import { type Case, caseToBlame } from "../exercise/reference.ts";
import { answersIn, type Ask, asker } from "../subject/ask.ts";
import type { Form } from "../subject/form.ts";
import { carryOver } from "./carry_over.ts";
import { exampleAmong, type Experiment, isWrong, type Prediction } from "./confirm.ts";
import { type Examined, explain } from "./explain.ts";
import type { Finding } from "./finding.ts";
import { originalFindings, playsOriginal } from "./original_rules.ts";
import { poolOf } from "./pool.ts";
import type { Stop } from "./stops.ts";
import { symmetryFindings, unexplainedFindings } from "./unexplained.ts";
import { wordingFindings } from "./wording.ts";

/** How many cases are asked at first, and for one side of a prediction. A run for each case is slow. */
const TOGETHER = { first: 1200, size: 60 }, ALONE = { first: 100, size: 8 };

export interface Logic {
  wording: Finding[];
  causes: Finding[];
  /** What the wrong answers that are left depend on. */
  symptoms: Finding[];
  unexplained: Finding[];
}

export async function logicFindings(form: Form, stop?: Stop): Promise<Logic | undefined> {
  const { catalogue } = form.tester.exam;
  if (!catalogue) return undefined;
  const random = seededRandom(5), ask = asker(form);
  const isSafe = (given: Case): boolean => !stop?.trait?.holds(given);
  const askAlone: Ask = async (cases) => {
    const answers = [];
    for (const each of cases) answers.push(...await ask([each]));
    return answers;
  };
  const pool = poolOf(catalogue).filter(isSafe);
  const suspects = suspectsIn(form, random).filter(isSafe);

  async function examine(isAlone: boolean): Promise<Examined & { experiment: Experiment }> {
    const { first, size } = isAlone ? ALONE : TOGETHER;
    const experiment = {
      catalogue: catalogue!,
      random,
      ask: isAlone ? askAlone : ask,
      pool: pool.slice(first),
      nearby: (given: Case) => [catalogue!.nearby(given, random)].filter(isSafe),
      size,
    };
    const cases = [...sample(suspects, first / 5, random), ...pool.slice(0, first)];
    return { ...await explain(experiment, cases), experiment };
  }

  const mustBeAlone = !!form.tester.exam.oneAtATime ||
    stop !== undefined && !stop.trait && !stop.needsSize;
  if (playsOriginal(form)) {
    const cases = [
      ...sample(suspects, ALONE.first / 5, random),
      ...pool.slice(0, mustBeAlone ? ALONE.first : TOGETHER.first / 4),
    ];
    const seen = (await (mustBeAlone ? askAlone : ask)(cases)).filter(({ said }) =>
      said !== undefined
    );
    const causes = await originalFindings(form, seen, ask, true);
    if (causes.length > 0) {
      return {
        wording: await wordingFindings(form, ask, seen, false),
        causes,
        symptoms: [],
        unexplained: [],
      };
    }
  }
  let examined = await examine(mustBeAlone);
  const carried = mustBeAlone ? [] : await carryOver(catalogue, ask, examined, random);
  if (carried.length > 0) examined = await examine(true);

  const { experiment, predictions, model, left, seen } = examined;
  const wording = await wordingFindings(form, ask, seen, !seen.some(isWrong));
  // The original with a slip of its own is far from any slip in these rules.
  if (form.tester.exam.original && left.length > howMany(seen, isWrong) / 2) {
    const causes = await originalFindings(form, seen, ask, false);
    if (causes.length > 0) return { wording, causes, symptoms: [], unexplained: [] };
  }
  const causes = [...await slipFindings(predictions, ask), ...carried];
  // One case that spoils the next may spoil its own second half too.
  const symptoms = (carried.length > 0 ? [] : await symmetryFindings(experiment, model, left, ask))
    .filter(({ kind }) => !causes.some((cause) => cause.kind === kind));
  return {
    wording,
    causes,
    symptoms,
    unexplained: await unexplainedFindings(form, ask, examined, causes.length > 0 || !!stop),
  };
}

/** The cases that the program got wrong in the suite. */
function suspectsIn(form: Form, random: Random): Case[] {
  const { answers } = form.reference;
  return form.runs.filter(({ verdict }) => verdict !== "AC").flatMap((run) => {
    if (!answers.nameOf) {
      const all = answersIn(form, run.items.map((item) => [item]), run.test, run);
      return sample(all.filter(isWrong), 20, random).map((each) => each.case);
    }
    const places = new Map(filledLines(run.test.expected).map((name, place) => [name, place]));
    const swapped = [...run.answers.keys()].filter((i) =>
      places.get(run.answers[i])! > places.get(run.answers[i + 1])!
    );
    return sample(swapped, 20, random).map((index) =>
      caseToBlame(answers, run.items, {
        index,
        expected: run.answers[index + 1],
        got: run.answers[index],
      })
    );
  });
}

async function slipFindings(predictions: Prediction[], ask: Ask): Promise<Finding[]> {
  const findings = [];
  for (const family of Map.groupBy(predictions, ({ slip }) => slip.together ?? slip).values()) {
    const slips = family.map(({ slip }) => slip), tried = family.flatMap(({ telling }) => telling);
    const { kind, category, takenFor, does, rule } = slips.length > 1
      ? slips[0].together!(slips)
      : family[0].claim;
    const wrong = tried.filter(isWrong), example = await exampleAmong(wrong, ask);
    if (!example) continue;
    findings.push({
      kind,
      category,
      takenFor,
      does,
      rule,
      wrong: wrong.length,
      tried: tried.length,
      slips,
      example,
    });
  }
  return findings;
}
