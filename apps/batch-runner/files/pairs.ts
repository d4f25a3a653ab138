import { UserError } from "@naipe/language/user_error";
import { isFolder } from "@naipe/terminal/files";
import { join } from "@naipe/terminal/paths";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { attempt } from "@naipe/terminal/system_error";
import { batchFacts } from "../phrases/mod.ts";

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
}

/** Every input under `folder`, with each file of answers that it has, in the order of paths. */
export function findPairs(folder: string): Pair[] {
  const files = new Set(filesUnder(folder, new Set()).sort());
  const pairs = [...files].flatMap((input): Pair[] => {
    const names = Object.values(LAYOUTS).filter((layout) => input.endsWith(layout.input))
      .map((layout) => input.slice(0, -layout.input.length) + layout.answers);
    const found = names.filter((name) => files.has(name)).map((expected) => ({ input, expected }));
    return names.length > 0 && found.length === 0 ? [{ input }] : found;
  });
  if (pairs.some((pair) => pair.expected)) return pairs;
  const kinds = Object.values(LAYOUTS).map(({ input, answers }) => [input, answers]);
  throw new UserError(batchFacts.noPairs(folder, kinds, pairs[0]?.input));
}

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
