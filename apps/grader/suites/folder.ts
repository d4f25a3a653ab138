// Any folder of tests, as an exercise that has no reference.

import { joined, type Language } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import { exists } from "@naipe/terminal/files";
import { dirname, join, parsePath, resolvePath } from "@naipe/terminal/paths";
import type { Exercise } from "@naipe/tutor/exercise/exercise";
import { ALL_OR_NOTHING, isSample, type Part, type Test } from "@naipe/tutor/exercise/suite";
import { visiblePart } from "@naipe/tutor/verdict/comparison";
import { VALIDATOR_FOLDERS } from "../icpc/own_validator.ts";
import { type Package, PACKAGE_FILE, readPackage, refuseMisnamedPackage } from "../icpc/package.ts";
import { readSettings, refusePaths, wordsAmong } from "../icpc/settings.ts";
import { graderFacts } from "../phrases/mod.ts";
import { type Pair, textsOf } from "./read.ts";
import { readParts, SCORES_FILE } from "./scores.ts";

const JUTGE_FILE = "handler.yml";
const JUTGE_CHECKERS = ["checker.cc", "checker.py"];
/** A folder with such a name is called after the one that it is in. */
const SAYS_NOTHING = /^(tests?|test[-_ ]?(cases|data)|cases|data|pruebas|proves|jocs)$/i;

export interface FolderExercise extends Pick<Package, "milliseconds" | "ownValidator"> {
  exercise: Exercise;
  /** That of the folder, and what pages call it. */
  name: string;
  title: string;
}

/** `pairsIn` finds the tests under a path. */
export async function folderExercise(
  folder: string,
  pairsIn: (path: string) => Pair[],
  language?: Language,
): Promise<FolderExercise> {
  refuseJutgeChecker(folder);
  const readTests = (inner: string): Test[] => testsOf(pairsIn(join(folder, inner)), inner);
  const rules = exists(join(folder, PACKAGE_FILE))
    ? readPackage(folder, readTests, language)
    : plainFolder(folder, readTests);

  const { tests, validator, memoryBytes, milliseconds, ownValidator } = rules;
  const parts = rules.parts ?? await partsIn(folder, tests);
  if (parts.some(({ points }) => points < 0) || !parts.some(({ points }) => points > 0)) {
    const path = join(folder, rules.parts ? PACKAGE_FILE : SCORES_FILE);
    throw new UserError(joined`${path}: ${graderFacts.noPoints()}`);
  }
  const name = nameOf(resolvePath(folder));
  return {
    exercise: { suite: () => ({ tests, parts }), host: "none", validator, memoryBytes },
    name,
    title: rules.title ?? name,
    milliseconds,
    ownValidator,
  };
}

function plainFolder(folder: string, readTests: (inner: string) => Test[]): Package {
  refuseMisnamedPackage(folder);
  refusePaths(VALIDATOR_FOLDERS.map((name) => join(folder, name)));
  return {
    tests: readTests("").map((test) => ({ ...test, expected: visiblePart(test.expected) })),
  };
}

function refuseJutgeChecker(folder: string): void {
  const path = join(folder, JUTGE_FILE);
  const { handler, checker } = exists(path) ? readSettings(path) : {};
  wordsAmong(handler, ["std"]);
  wordsAmong(checker, ["std"]);
  if (!checker) refusePaths(JUTGE_CHECKERS.map((name) => join(folder, name)));
}

/** The samples come first. Each is named by its path from the top, though it was found in `inner`. */
function testsOf(pairs: Pair[], inner: string): Test[] {
  const byName = new Intl.Collator("en", { numeric: true }).compare;
  return pairs.map((pair) => {
    const [input, expected] = textsOf(pair);
    const name = inner ? `${inner}/${pair.name}` : pair.name!;
    return { name, input, expected, isSecret: pair.isSecret };
  }).sort((a, b) => Number(isSample(b)) - Number(isSample(a)) || byName(a.name, b.name));
}

async function partsIn(folder: string, tests: Test[]): Promise<Part[]> {
  const path = join(folder, SCORES_FILE);
  return exists(path) ? await readParts(path, tests.map(({ name }) => name), []) : ALL_OR_NOTHING;
}

function nameOf(folder: string): string {
  const { base } = parsePath(folder);
  return SAYS_NOTHING.test(base) && parsePath(dirname(folder)).base || base;
}
