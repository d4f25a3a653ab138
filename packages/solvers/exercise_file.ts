// A teacher's YAML file: a problem, with rules and weights of its own.

import { InputError } from "@naipe/streaming/input_error";
import { encodingError } from "@naipe/streaming/line";
import * as yaml from "@std/yaml/parse";
import { settingFacts } from "./contract/phrases/mod.ts";
import type { Choice, ProblemOptions } from "./contract/problem.ts";
import { Setting } from "./contract/setting.ts";
import { findProblem, PROBLEM_NAMES, PROBLEMS } from "./mod.ts";

const KEYS = ["problem", "title", "rules", "weights"];
/** Every problem has these marks beside its groups. */
const COMMON_MARKS = ["form", "long-inputs", "suite"];
const MOST_WEIGHT = 1000;

// The copy of @std that npm has comes without types.
const parse: (text: string, options: { schema: "failsafe" }) => unknown = yaml.parse;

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

function settingsIn(name: string, saved: string): Setting {
  // YAML wants spaces, but editors indent with tabs, and pages with no-break spaces.
  const lines = saved.replace(/^\ufeff|\cZ$/g, "").replace(/[\t\u00a0]/g, " ").split(/\r\n?|\n/);
  lines.forEach((text, i) => {
    const error = encodingError({ file: name, number: i + 1, text }, { text, index: 0 });
    if (error) throw error;
  });
  const text = lines.join("\n");
  try {
    return new Setting({ name, text }, parse(text, { schema: "failsafe" }));
  } catch (error) {
    const [, cause, line = 1, column = 1] = /^(.*?)(?: at line (\d+), column (\d+):?)?$/m
      .exec((error as Error).message)!;
    const place = { file: name, line: Number(line), column: Number(column) };
    throw new InputError(place, settingFacts.notYaml(cause));
  }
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
