import { UserError } from "@naipe/language/user_error";
import { isFolder } from "@naipe/terminal/files";
import { join, relativePath } from "@naipe/terminal/paths";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { attempt } from "@naipe/terminal/system_error";
import { batchFacts } from "../phrases/mod.ts";
import { type Half, halfOfTest } from "./test_names.ts";

/** How each judge names its inputs and their answers. */
export const LAYOUTS = {
  jutge: { input: ".inp", answers: ".cor", samples: "", others: "", hasScores: true },
  icpc: { input: ".in", answers: ".ans", samples: "data/sample/", others: "data/secret/" },
  oj: { input: ".in", answers: ".out", samples: "test/", others: "test/" },
} as const;

export interface Pair {
  input: string;
  /** Absent when the input has no answers beside it. */
  expected?: string;
  /** In a folder: the input's path from there, without its ending. */
  name?: string;
}

/** Every input under `folder`, with its answers, in the order of paths. Answers with no input are an error. */
export function findPairs(folder: string): Pair[] {
  const paths = filesUnder(folder, new Set()).sort().map((path) => relativePath(folder, path));
  const halves = paths.flatMap((path) => halfOfTest(path) ?? []);
  const answersOf = new Map<Half, Half>();
  const left = new Set(halves);
  for (const key of ["stem", "pattern"] as const) {
    for (const group of Map.groupBy(left, (half) => half[key]).values()) {
      const { inputs = [], answers = [] } = Object.groupBy(group, ({ role }) => role);
      const official = answers.filter(({ path }) => OFFICIAL_ANSWERS.test(path));
      const [chosen, other] = official.length > 0 ? official : answers;
      if (inputs.length === 0 || !chosen) continue;
      if (inputs.length > 1 || other) {
        throw new UserError(batchFacts.unclearPair(group.map(({ path }) => join(folder, path))));
      }
      answersOf.set(inputs[0], chosen);
      for (const half of group) left.delete(half);
    }
  }

  const orphans = [...left].filter(({ role }) => role === "answers");
  if (orphans.length > 0) {
    throw new UserError(batchFacts.noInput(orphans.map(({ path }) => join(folder, path))));
  }
  const pairs = halves.filter(({ role }) => role === "inputs").map((half) => ({
    input: join(folder, half.path),
    expected: answersOf.has(half) ? join(folder, answersOf.get(half)!.path) : undefined,
    name: half.stem,
  }));
  if (answersOf.size > 0) return pairs;
  const kinds = Object.values(LAYOUTS).map(({ input, answers }) => [input, answers]);
  throw new UserError(batchFacts.noPairs(folder, kinds, pairs[0]?.input));
}

/** Beside one of these, a `.out` is what some program printed. */
const OFFICIAL_ANSWERS = /\.(ans|cor)(\.txt)?(\.gz)?$/i;

/** The folders of an ICPC package that hold inputs which are wrong on purpose. */
const NOT_TESTS = /^(invalid_(input|answer|output)s?|valid_output)$/;

/** Follows links, but enters no folder twice. Hidden files, such as macOS's `._a.in`, are not tests. */
function filesUnder(folder: string, entered: Set<string>): string[] {
  const action = terminalFacts.read(batchFacts.folder(folder));
  const real = attempt(action, () => Deno.realPathSync(folder));
  if (entered.has(real)) return [];
  entered.add(real);
  return attempt(action, () => [...Deno.readDirSync(folder)])
    .filter(({ name }) => !name.startsWith(".") && !NOT_TESTS.test(name))
    .flatMap(({ name, isDirectory, isSymlink }) => {
      const path = join(folder, name);
      return isDirectory || isSymlink && isFolder(path) ? filesUnder(path, entered) : [path];
    });
}
