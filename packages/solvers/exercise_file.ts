// A teacher's YAML file: a problem, with rules and weights of its own.

import { settingFacts } from "./contract/phrases/mod.ts";
import type { Choice, ProblemOptions } from "./contract/problem.ts";
import type { Setting } from "./contract/setting.ts";
import { settingsIn } from "./contract/settings_file.ts";
import { findProblem, PROBLEM_NAMES, PROBLEMS } from "./mod.ts";

const KEYS = ["problem", "title", "rules", "weights"];
/** Every problem has these marks beside its groups. */
const COMMON_MARKS = ["form", "long-inputs", "suite"];
const MOST_WEIGHT = 1000;

export async function readExerciseFile(name: string, saved: string): Promise<Choice> {
  const top = settingsIn(name, saved);
  const { problem } = top.entries([
    ...KEYS,
    ...PROBLEMS.flatMap(({ flags }) => Object.keys(flags)),
  ]);
  if (!problem) throw top.error(settingFacts.noProblem(PROBLEM_NAMES));
  const entry = findProblem(problem.oneOf(PROBLEM_NAMES));
  const { title, rules, weights, ...flags } = top.entries([...KEYS, ...Object.keys(entry.flags)]);

  const options: ProblemOptions = {};
  for (const [flag, { choices }] of Object.entries(entry.flags)) {
    const given = flags[flag], rule = rules?.entries()[flag];
    if (given) options[flag] = choices ? given.oneOf(choices) : given.isOn();
    if (given && rule && rule.isOn() !== options[flag]) {
      throw rule.error(settingFacts.contradicts());
    }
  }
  const { changes, groupIds } = await entry.readRules(rules);
  return {
    name: entry.name,
    options,
    title: title?.text().trim().replace(/\s+/g, " "),
    changes,
    weights: weights && weightsIn(weights, [...groupIds, ...COMMON_MARKS]),
  };
}

function weightsIn(weights: Setting, ids: string[]): Record<string, number> {
  const given = Object.fromEntries(
    Object.entries(weights.entries(ids)).map((
      [id, weight],
    ) => [id, weight!.number(0, MOST_WEIGHT)]),
  );
  if (ids.every((id) => given[id] === 0)) throw weights.error(settingFacts.noWeight());
  return given;
}
