import { type Fact, joined } from "@naipe/language/facts";
import { shorten } from "@naipe/language/text";
import { UserError } from "@naipe/language/user_error";
import { exists, writeNewFiles } from "@naipe/terminal/files";
import { join } from "@naipe/terminal/paths";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import type { Built } from "@naipe/tutor/adapters/built";
import { best } from "@naipe/tutor/exercise/lists";
import { judgeFacts } from "@naipe/tutor/verdict/phrases/mod";
import type { Limits, Misstep, Program, Run } from "@naipe/tutor/verdict/program";
import { type BuildOptions, isTestFile, type Recipe } from "../languages/language.ts";
import { toolchainOf } from "../languages/mod.ts";
import { COMPILER_ROOM, usualRoom } from "../languages/room.ts";
import { type Sources, withOnly } from "../languages/sources.ts";
import { graderFacts } from "../phrases/mod.ts";
import { type Launch, runProcess } from "./process.ts";
import { checkRoom } from "./scratch.ts";
import { waysToStart } from "./starting.ts";

const COMPILE_LIMITS = { milliseconds: 60_000, outputBytes: 1 << 20 };

export interface Build extends Built {
  /** What changes no verdict here, but would at the real judge. */
  warning?: Fact;
  /** The processor time that the compiler took. */
  milliseconds: number;
}

/** Copies a program into its scratch folder and builds it there. */
export async function build(
  sources: Sources,
  options: Omit<BuildOptions, "folder">,
  shared: Omit<Launch, "command">,
  tries = 5,
): Promise<Build> {
  const { entry, files, texts } = sources;
  const folder = shared.scratch;
  const toolchain = toolchainOf(entry)!;
  const recipe = toolchain.recipe(sources, { ...options, folder });
  const all = [...files, ...Object.entries(recipe.files ?? {})];
  writeNewFiles(new Map(all.map(([path, content]) => [join(folder, path), content])));

  const opensPipes = texts.values().some((text) => /\/(dev|proc)\//.test(text));
  const place = { ...shared, cwd: folder, env: recipe.env, opensPipes },
    [[compiler]] = recipe.compile;
  const lacking = (): UserError =>
    new UserError(
      terminalFacts.cannot(graderFacts.run(compiler), graderFacts.install(toolchain.install)),
    );
  const compile = (command: string[]): Promise<Run> =>
    runProcess(
      {
        ...place,
        command,
        errorBytes: options.quick ? 1 << 21 : undefined,
        room: COMPILER_ROOM,
        builds: true,
        missing: lacking,
      },
      "",
      COMPILE_LIMITS,
    );
  // The folder will be gone by the time that anybody reads this.
  const tidy = (text: string): string =>
    text.replaceAll(`${folder}/`, "").replace(
      /\.naipe\/\d+\/|(\/tmp\/)?\bcc\w{6}\.o: /g,
      "",
    );
  const running = (launch: Launch): Program => async (input, limits) => {
    const run = await runBuilt(launch, input, limits), stderr = tidy(run.stderr);
    const mayHaveTrace = run.ending?.kind === "crash" || run.ending?.kind === "memory";
    const misstep = mayHaveTrace ? misstepIn(recipe, texts, stderr) : undefined;
    return { ...run, stderr, misstep };
  };

  function builtBy(command: string[], compiled: Run): Build {
    const room = (toolchain.room ?? usualRoom)(options.memoryBytes);
    const { stackBytes } = room;
    const launch = { ...place, command: recipe.run(compiled.stdout), room };
    const checks = recipe.checked?.(command);
    return {
      program: running(launch),
      milliseconds: compiled.milliseconds,
      missingReturn: recipe.missingReturn?.(tidy(compiled.stderr)),
      checked: checks &&
        (async () =>
          (await compile(checks.compile)).ending
            ? undefined
            // The sanitizers reserve terabytes, and have a limit of their own.
            : running({ ...place, command: checks.run, env: checks.env, room: { stackBytes } })),
      ...waysToStart(texts, launch, running),
    };
  }

  const failures = [];
  for (const command of recipe.compile) {
    const compiled = await compile(command);
    if (compiled.ending) failures.push(compiled);
    else {
      const warning = options.host === "jutge"
        ? recipe.refusal?.(tidy(compiled.stderr))
        : undefined;
      return { ...builtBy(command, compiled), warning };
    }
  }

  // A full disk is not the student's fault, nor is a stub that only says how to install a compiler.
  checkRoom(folder);
  if ((await compile([compiler, toolchain.version ?? "--version"])).ending) throw lacking();
  const { ending, stderr, stdout, milliseconds } = best(failures, ({ stderr }) => -stderr.length)!;
  const failure = joined`${judgeFacts.compilerEnded(ending!.how)}${
    `\n${tidy(stderr || stdout)}`.trimEnd()
  }`;
  const blamed = recipe.blamed?.(stderr || stdout) ?? [];
  const rest = [...files.keys()].filter((path) => !blamed.includes(path));
  const start = rest.includes(entry)
    ? entry
    : options.probing && rest.find((path) => toolchainOf(path) === toolchain && !isTestFile(path));
  // A stray file, or one for a library that is not here, need not hide the logic in the others.
  if (start && rest.length < files.size && tries > 1) {
    for (const { name } of [...Deno.readDirSync(folder)]) {
      Deno.removeSync(join(folder, name), { recursive: true });
    }
    const fewer = { ...withOnly(sources, rest), entry: start };
    const without = await build(fewer, options, shared, tries - 1);
    // If the entry builds without those files, they were no part of its program.
    return start === entry && !without.failure ? without : { ...without, failure };
  }
  const { forgiving } = recipe, forgiven = forgiving && await compile(forgiving.compile);
  if (!forgiven || forgiven.ending) return { failure, milliseconds };
  return { ...builtBy(forgiving.compile, forgiven), failure: forgiving.cause };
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
function misstepIn(recipe: Recipe, texts: Sources["texts"], stderr: string): Misstep | undefined {
  const { what, places } = recipe.misstep?.(stderr) ?? { what: "", places: [] };
  for (const [named, line] of places) {
    const path = texts.keys().find((path) => ` ${named.replace("./", "")}`.endsWith(` ${path}`));
    const code = path && texts.get(path)!.split("\n")[Number(line) - 1];
    if (code) return { place: `${path}:${line}`, code: shorten(code.trim()), what: shorten(what) };
  }
  return undefined;
}
