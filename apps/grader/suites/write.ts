import { exists, writeNewFiles } from "@naipe/terminal/files";
import { join } from "@naipe/terminal/paths";
import { ALL_OR_NOTHING, isSample, type Suite } from "@naipe/tutor/exercise/suite";
import { formatParts, SCORES_FILE } from "./scores.ts";

/** How a judge names its inputs and their answers, and where it keeps them. */
interface Layout {
  input: string;
  answers: string;
  samples: string;
  others: string;
  hasScores?: boolean;
}

export function writeSuite({ tests, parts }: Suite, folder: string, layout: Layout): void {
  const files = new Map<string, string>();
  for (const test of tests) {
    const stem = join(folder, isSample(test) ? layout.samples : layout.others, test.name);
    files.set(stem + layout.input, test.input).set(stem + layout.answers, test.expected);
  }
  if (layout.hasScores && parts !== ALL_OR_NOTHING) {
    files.set(join(folder, SCORES_FILE), formatParts(parts));
  }
  writeNewFiles(files);
}

/** Saves a test under a name made from its program's, numbered if that is taken. Returns the input's path. */
export function saveCase(
  folder: string,
  program: string,
  test: { input: string; expected: string },
): string {
  const stem = join(
    folder,
    program.replace(/\.\w+$/, "").replace(/[^\p{L}\p{N}_]+/gu, "-").replace(/^-|-$/g, "").slice(
      0,
      100,
    ) || "case",
  );
  for (let number = 1;; number++) {
    const name = number === 1 ? stem : `${stem}-${number}`;
    const [input, answers] = [`${name}.inp`, `${name}.cor`];
    if (exists(input) || exists(answers)) continue;
    writeNewFiles(new Map([[input, test.input], [answers, test.expected]]));
    return input;
  }
}
