// A problem package in the ICPC's format, legacy or current.

import { joined, type Language } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import type { Setting } from "@naipe/solvers/contract/setting";
import { exists, isFolder } from "@naipe/terminal/files";
import { join } from "@naipe/terminal/paths";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { attempt } from "@naipe/terminal/system_error";
import type { Validator } from "@naipe/tutor/exercise/exercise";
import type { Part, Test } from "@naipe/tutor/exercise/suite";
import { MIB } from "../languages/room.ts";
import { type Comparison, comparisonOf, differenceUnder } from "./default_validator.ts";
import { argumentsOf, groupAt, testsIn } from "./groups.ts";
import { type OwnValidator, validatorSources } from "./own_validator.ts";
import { packageFacts } from "./phrases/mod.ts";
import { partsOf } from "./scoring.ts";
import { readSettings, refuseKeys, refusePaths, type Settings, wordsAmong } from "./settings.ts";

export const PACKAGE_FILE = "problem.yaml";

const JUDGING_KEYS = ["limits", "validation", "validator_flags", "grading", "scoring"];
const KEYS = [
  JUDGING_KEYS,
  ["problem_format_version", "type", "name", "languages", "constants"],
  // These change no verdict here.
  ["uuid", "version", "author", "credits", "source", "source_url", "license", "rights_owner"],
  ["embargo_until", "keywords", "allow_file_writing"],
].flat();
const LIMITS = [
  ["time_limit", "memory", "output", "validation_time", "code", "validation_passes"],
  ["time_multiplier", "time_multipliers", "time_safety_margin", "time_resolution"],
  ["compilation_time", "compilation_memory", "validation_memory", "validation_output"],
].flat();
/** The format's usual limits, for a package with a validator of its own. */
const OUTPUT_MIB = 8;
const VALIDATION_SECONDS = 60;

/** How a package says that its tests are judged. Whatever it leaves open is absent. */
export interface Package {
  title?: string;
  tests: Test[];
  parts?: Part[];
  milliseconds?: number;
  memoryBytes?: number;
  /** One of these two. */
  validator?: Validator;
  ownValidator?: OwnValidator;
}

/** Jutge has a file of that name too, which says nothing of how to judge. */
export function refuseMisnamedPackage(folder: string): void {
  const path = join(folder, "problem.yml");
  const settings = exists(path) ? readSettings(path) : {};
  if (JUDGING_KEYS.some((key) => settings[key])) {
    throw new UserError(joined`${path}: ${packageFacts.misnamed(PACKAGE_FILE)}`);
  }
}

/** `readTests` gives those in one of its folders. It is called once nothing has been refused. */
export function readPackage(
  folder: string,
  readTests: (inner: string) => Test[],
  language: Language = "en",
): Package {
  const top = readSettings(join(folder, PACKAGE_FILE), KEYS);
  const limits = top.limits?.entries(LIMITS) ?? {};
  const isScored = wordsAmong(top.type, ["pass-fail", "scoring"]).includes("scoring");
  const isLegacy = top.problem_format_version?.text().startsWith("legacy") ?? true;
  const [validation] = wordsAmong(top.validation, ["default", "custom"]);
  wordsAmong(top.languages, ["all"]);
  wordsAmong((top.grading ?? top.scoring)?.entries().objective, ["max"]);
  refuseKeys(limits, ["code", "validation_passes"]);
  refusePaths([join(folder, "include"), join(folder, "static_validator")]);

  const sources = validatorSources(folder, validation ?? (isLegacy ? "unsaid" : "any"));
  if (sources) refuseKeys(top, ["constants"]);
  const inner = isFolder(join(folder, "data")) ? "data" : "";
  const found = readTests(inner);
  refusePaths(found.map(({ name }) => join(folder, `${name}.files`)));
  const root = groupAt(folder, inner, found.map(({ name }) => name));

  const added = new Map(testsIn(root).map((test) => [test.name, argumentsOf(test)]));
  const outputMib = limits.output?.number(1, 256, 1) ?? (sources && OUTPUT_MIB);
  const tests = found.map((test) => ({
    ...test,
    validatorArgs: [top.validator_flags, added.get(test.name)]
      .flatMap((setting) => argumentsIn(setting, !sources)),
    outputBytes: outputMib && outputMib * MIB,
  }));
  const validationSeconds = limits.validation_time?.number(1, 3600) ?? VALIDATION_SECONDS;
  const memoryMib = limits.memory?.number(1, 65536, 1);
  return {
    title: top.name && titleIn(top.name, language),
    tests,
    parts: isScored ? partsOf(root, isLegacy) : undefined,
    milliseconds: timeLimitOf(folder, limits),
    memoryBytes: memoryMib && memoryMib * MIB,
    validator: sources ? undefined : defaultValidator,
    ownValidator: sources && { sources, milliseconds: 1000 * validationSeconds },
  };
}

/** Those for the default validator are checked now, while their place is known. */
function argumentsIn(setting: Setting | undefined, areForDefault: boolean): string[] {
  const args = setting?.words() ?? [];
  if (areForDefault) comparisonOf(args, (cause) => setting!.error(cause));
  return args;
}

const defaultValidator: Validator = ({ expected, validatorArgs }, output) => {
  const comparison: Comparison = comparisonOf(validatorArgs!, (cause) => new UserError(cause));
  return Promise.resolve(differenceUnder(comparison, expected, output));
};

/** A name may be given in several languages. */
function titleIn(name: Setting, language: Language): string | undefined {
  const names = name.hasKeys() ? name.entries() : { en: name };
  const chosen = names[language] ?? names.en ?? Object.values(names)[0]!;
  return chosen.isEmpty() ? undefined : chosen.text().trim().replace(/\s+/g, " ");
}

/** The legacy format has no key for it, so DOMjudge has two files of its own. */
function timeLimitOf(folder: string, limits: Settings): number | undefined {
  if (limits.time_limit) return Math.round(1000 * limits.time_limit.number(0.01, 3600));
  const places = { ".timelimit": /^(.*)/s, "domjudge-problem.ini": /^\s*timelimit\s*=(.*)/m };
  for (const [name, pattern] of Object.entries(places)) {
    const path = join(folder, name);
    if (!exists(path)) continue;
    const text = attempt(terminalFacts.read(path), () => Deno.readTextFileSync(path));
    const value = pattern.exec(text)?.[1].replace(/['"]/g, "");
    if (value === undefined) continue;
    const seconds = Number(value);
    if (seconds >= 0.01 && seconds <= 3600) return Math.round(1000 * seconds);
    throw new UserError(packageFacts.badTimeLimit(path));
  }
  return undefined;
}
