// A package's tests, in the tree of folders that its settings follow.

import type { Setting } from "@naipe/solvers/contract/setting";
import { exists } from "@naipe/terminal/files";
import { join } from "@naipe/terminal/paths";
import { readSettings, refuseKeys, type Settings } from "./settings.ts";

const FILES = ["test_group.yaml", "testdata.yaml"];

export const LEGACY_SCORING: string[] = [
  "on_reject",
  "grading",
  "grader_flags",
  "accept_score",
  "reject_score",
  "range",
];
/** `scoring` is how a draft of the format wrote the first two. */
export const CURRENT_SCORING: string[] = [
  "max_score",
  "score_aggregation",
  "require_pass",
  "scoring",
];
const ARGUMENTS = ["output_validator_args", "output_validator_flags"];
const NOT_FOLLOWED = ["args", "static_validation_score", "static_validator_args"];
const NOT_OF_JUDGING = [
  "input_validator_args",
  "input_validator_flags",
  "input_visualizer_args",
  "output_visualizer_args",
  "full_feedback",
  "hint",
  "description",
];
const TEST_KEYS = [...ARGUMENTS, ...NOT_FOLLOWED, ...NOT_OF_JUDGING];

/** A folder of tests, or one test, which has no members. */
export interface Group {
  /** Its path in the package. */
  name: string;
  /** Those of its own file, if it has one. */
  own?: Settings;
  /** With those that it inherits. */
  settings: Settings;
  /** In the order in which the judge runs them. */
  members: Group[];
}

/** `names` are those of the tests under the folder `name`, which is empty for the package itself. */
export function groupAt(
  folder: string,
  name: string,
  names: string[],
  inherited: Settings = {},
): Group {
  const files = FILES.map((file) => join(folder, name, file));
  const own = ownSettings(files, [...TEST_KEYS, ...LEGACY_SCORING, ...CURRENT_SCORING]);
  const settings = { ...inherited, ...own };
  const depth = name ? name.split("/").length : 0;
  const byMember = Map.groupBy(names, (test) => test.split("/", depth + 1).join("/"));

  const members = [...byMember.keys()].sort().flatMap((member) => {
    const inside = byMember.get(member)!.filter((test) => test !== member);
    const test = names.includes(member) ? [testAt(folder, member, settings)] : [];
    return inside.length > 0 ? [...test, groupAt(folder, member, inside, settings)] : test;
  });
  return { name, own, settings, members };
}

function testAt(folder: string, name: string, inherited: Settings): Group {
  const own = ownSettings([join(folder, `${name}.yaml`)], TEST_KEYS);
  return { name, own, settings: { ...inherited, ...own }, members: [] };
}

function ownSettings(paths: string[], known: string[]): Settings | undefined {
  const files = paths.filter(exists).map((path) => readSettings(path, known));
  if (files.length === 0) return undefined;
  const own: Settings = Object.assign({}, ...files.reverse());
  refuseKeys(own, NOT_FOLLOWED);
  return own;
}

/** It, and all that is under it. */
export function allIn(group: Group): Group[] {
  return [group, ...group.members.flatMap(allIn)];
}

export function testsIn(group: Group): Group[] {
  return allIn(group).filter(({ members }) => members.length === 0);
}

/** What a test adds to the arguments of the validator. */
export function argumentsOf({ settings }: Group): Setting | undefined {
  return settings.output_validator_args ?? settings.output_validator_flags;
}
