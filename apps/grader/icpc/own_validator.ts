// The program with which a package judges an output.

import { type Fact, joined, type Words } from "@naipe/language/facts";
import { shorten } from "@naipe/language/text";
import { UserError } from "@naipe/language/user_error";
import { ICPC_EXIT } from "@naipe/terminal/command";
import { exists, isFile, writeNewFiles } from "@naipe/terminal/files";
import { join } from "@naipe/terminal/paths";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { attempt } from "@naipe/terminal/system_error";
import type { Validator } from "@naipe/tutor/exercise/exercise";
import type { Test } from "@naipe/tutor/exercise/suite";
import { judgeFacts } from "@naipe/tutor/verdict/phrases/mod";
import { MIB } from "../languages/room.ts";
import type { Sources } from "../languages/sources.ts";
import { build } from "../programs/build.ts";
import { sourcesAt } from "../programs/find_sources.ts";
import { scratchFolder, type Workplace } from "../programs/scratch.ts";
import { packageFacts } from "./phrases/mod.ts";
import { refusePaths } from "./settings.ts";

export const VALIDATOR_FOLDERS: string[] = ["output_validator", "output_validators"];
const SCORE_FILES = ["score.txt", "score_multiplier.txt"];
/** The format's usual limits. */
const MEMORY_BYTES = 2048 * MIB;
const OUTPUT_BYTES = 8 * MIB;

export interface OwnValidator {
  sources: Sources;
  milliseconds: number;
}

/** It ends the command, and is never the verdict of a program. */
export class PackageError extends UserError {}

/** `validation` is what the package says of it. In the current format, the folder alone decides. */
export function validatorSources(folder: string, validation: string): Sources | undefined {
  const path = VALIDATOR_FOLDERS.map((name) => join(folder, name)).find(exists);
  if (!path && validation === "custom") throw new UserError(packageFacts.noValidator(folder));
  if (!path || validation === "default") return undefined;
  if (validation === "unsaid" && path.endsWith("s")) {
    throw new UserError(packageFacts.whichValidator(path));
  }
  const inner = attempt(terminalFacts.read(path), () => [...Deno.readDirSync(path)]);
  const folders = [path, ...inner.map(({ name }) => join(path, name))];
  refusePaths(folders.flatMap((each) => [join(each, "build"), join(each, "run")]).filter(isFile));
  return attempt(terminalFacts.read(path), () => {
    const sources = sourcesAt(path);
    if (sources.rivals) throw new UserError(packageFacts.severalValidators());
    return sources;
  });
}

/**
 * Builds it in a folder that no other program sees. Its message for the judges may give an answer
 * away, so that is told only where secrets need not be kept.
 */
export async function startValidator(
  { sources, milliseconds }: OwnValidator,
  place: Omit<Workplace, "scratch">,
  keepsSecrets: boolean,
): Promise<{ validator: Validator } & Disposable> {
  using folders = new DisposableStack();
  const scratch = folders.use(scratchFolder()).path;
  const writable = folders.use(scratchFolder()).path;
  const options = { host: "none" as const, flags: [], memoryBytes: MEMORY_BYTES };
  const { start, failure } = await build(sources, options, { ...place, scratch, writable }, 1);
  const path = join(sources.root, sources.entry);
  if (failure) throw new PackageError(joined`${path}: ${failure}`);

  function failedOn(test: Test, cause: Words): PackageError {
    return new PackageError(packageFacts.validatorFailed(path, test.name, cause));
  }

  async function validate(test: Test, output: string, folder: string): Promise<Words | undefined> {
    const [input, answer, feedback] = ["in", "ans", "feedback"].map((name) => join(folder, name));
    writeNewFiles(new Map([[input, test.input], [answer, test.expected]]));
    Deno.mkdirSync(feedback);
    const args = [input, answer, `${feedback}/`, ...test.validatorArgs!];
    const limits = { milliseconds, outputBytes: OUTPUT_BYTES };
    const { ending, stderr } = await start!({ stdin: output, args }, limits);

    const forJudges = messageIn(join(feedback, "judgemessage.txt"));
    if (ending?.exitCode !== ICPC_EXIT.right && ending?.exitCode !== ICPC_EXIT.wrong) {
      const said = `\n${forJudges}\n${stderr}`.replace(/\n+/g, "\n").trimEnd();
      throw failedOn(test, joined`${ending?.how ?? judgeFacts.exited(0)}${said}`);
    }
    const score = SCORE_FILES.find((name) => exists(join(feedback, name)));
    if (score) throw failedOn(test, packageFacts.givesScore(score));
    if (ending.exitCode === ICPC_EXIT.right) return undefined;
    const forTeam = messageIn(join(feedback, "teammessage.txt"));
    return rejection(keepsSecrets ? forTeam : `${forTeam}\n${forJudges}`.trim());
  }

  const kept = folders.move();
  return {
    async validator(test, output) {
      const folder = Deno.makeTempDirSync({ dir: writable });
      try {
        return await validate(test, output, folder);
      } finally {
        Deno.removeSync(folder, { recursive: true });
      }
    },
    [Symbol.dispose]: () => kept.dispose(),
  };
}

function messageIn(path: string): string {
  return isFile(path) ? shorten(Deno.readTextFileSync(path).trim(), 2000) : "";
}

function rejection(message: string): Fact {
  return message ? joined`${packageFacts.rejected()}: ${message}` : packageFacts.rejected();
}
