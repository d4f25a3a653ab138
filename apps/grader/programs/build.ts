import { judgeFacts } from "@naipe/judge/phrases/mod";
import type { Checked, Limits, Misstep, Program, Run } from "@naipe/judge/program";
import { type Fact, joined } from "@naipe/language/facts";
import { shorten } from "@naipe/language/text";
import { UserError } from "@naipe/language/user_error";
import { exists, writeNewFiles } from "@naipe/terminal/files";
import { commonFolder, dirname, join, relativePath } from "@naipe/terminal/paths";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import type { BuildOptions, Project, Recipe } from "../languages/language.ts";
import { toolchainOf } from "../languages/mod.ts";
import { graderFacts } from "../phrases/mod.ts";
import { type Launch, runProcess } from "./process.ts";
import { checkRoom } from "./scratch.ts";
import type { Sources } from "./sources.ts";

const COMPILE_LIMITS = { milliseconds: 60_000, outputBytes: 1 << 20 };

export type Built = { program: Program; checked?: Checked } | { failure: Fact };

/** Copies a program into its scratch folder and builds it there. */
export async function build(
  { entry, files }: Sources,
  options: Omit<BuildOptions, "folder">,
  shared: Omit<Launch, "command">,
): Promise<Built> {
  const folder = shared.scratch, decoder = new TextDecoder();
  const root = commonFolder(Array.from(files.keys(), dirname));
  const own = new Map(Array.from(files, ([path, bytes]) => [relativePath(root, path), bytes]));
  const texts = new Map(Array.from(own, ([path, bytes]) => [path, decoder.decode(bytes)]));
  const recipe = toolchainOf(entry)!.recipe({ entry: relativePath(root, entry), texts }, {
    ...options,
    folder,
  });
  writeNewFiles(
    new Map(
      [...own, ...Object.entries(recipe.files ?? {})].map((
        [path, content],
      ) => [join(folder, path), content]),
    ),
  );

  const place = { ...shared, cwd: folder, env: recipe.env };
  const compile = (command: string[]): Promise<Run> =>
    runProcess({ ...place, command, builds: true }, "", COMPILE_LIMITS);
  const running = (launch: Launch): Program => async (input, limits) => {
    const run = await runBuilt(launch, input, limits);
    // The folder will be gone by the time that anybody reads this.
    const stderr = run.stderr.replaceAll(`${folder}/`, "");
    const misstep = run.ending?.kind === "crash" ? misstepIn(recipe, texts, stderr) : undefined;
    return { ...run, stderr, misstep };
  };

  let first: Run | undefined;
  for (const command of recipe.compile) {
    const compiled = await compile(command);
    first ??= compiled;
    if (compiled.ending) continue;
    const checks = recipe.checked?.(command);
    return {
      program: running({ ...place, command: recipe.run(compiled.stdout) }),
      checked: checks &&
        (async () =>
          (await compile(checks.compile)).ending
            ? undefined
            : running({ ...place, command: checks.run, env: checks.env, sanitized: true })),
    };
  }

  // A full disk is not the student's fault, nor is a stub that only says how to install a compiler.
  const [[compiler]] = recipe.compile;
  checkRoom(folder);
  if ((await compile([compiler, "--version"])).ending) {
    throw new UserError(
      terminalFacts.cannot(graderFacts.run(compiler), graderFacts.onlyStub(compiler)),
    );
  }
  const said = first!.stderr.replaceAll(`${folder}/`, "").replace(
    /\.naipe\/\d+\/|(\/tmp\/)?\bcc\w{6}\.o: /g,
    "",
  );
  return {
    failure: joined`${judgeFacts.compilerEnded(first!.ending!.how)}${`\n${said}`.trimEnd()}`,
  };
}

/** If it cannot start because it removed its own files, that is its fault and not our error. */
function runBuilt(launch: Launch, input: string, limits: Limits): Promise<Run> {
  const { scratch, command } = launch;
  const needed = [scratch, ...command.filter((word) => word.startsWith(scratch))];
  if (needed.every(exists)) return runProcess(launch, input, limits);
  const ending = { kind: "crash", how: graderFacts.removedOwnFiles() } as const;
  return Promise.resolve({ stdout: "", stderr: "", milliseconds: 0, ending });
}

/** The innermost place that is in the student's own files. */
function misstepIn(recipe: Recipe, texts: Project["texts"], stderr: string): Misstep | undefined {
  const { what, places } = recipe.misstep?.(stderr) ?? { what: "", places: [] };
  for (const [named, line] of places) {
    const path = texts.keys().find((path) => ` ${named.replace("./", "")}`.endsWith(` ${path}`));
    const code = path && texts.get(path)!.split("\n")[Number(line) - 1];
    if (code) return { place: `${path}:${line}`, code: shorten(code.trim()), what: shorten(what) };
  }
  return undefined;
}
