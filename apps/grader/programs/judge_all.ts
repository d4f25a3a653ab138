import { type Exam, judge, type Judgement } from "@naipe/judge/judge";
import type { Program, Run } from "@naipe/judge/program";
import { joined, laidOut } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import { exists, isFolder } from "@naipe/terminal/files";
import { join, parsePath } from "@naipe/terminal/paths";
import { terminalFacts } from "@naipe/terminal/phrases/mod";
import { attempt } from "@naipe/terminal/system_error";
import { pooledMap } from "@std/async/pool";
import { graderFacts } from "../phrases/mod.ts";
import { EXTENSIONS, LANGUAGES } from "./languages.ts";
import { type Launch, runProcess } from "./process.ts";

const inPool: <T, R>(size: number, items: T[], map: (item: T) => Promise<R>) => AsyncIterable<R> =
  pooledMap;

const COMPILE_LIMITS = { milliseconds: 60_000, outputBytes: 1 << 20 };
const LARGEST_SOURCE = 16 * 1024 * 1024;

/** The path of a source file, or a command with its arguments. */
export type Entry = string | string[];

/**
 * Judges the entries, as many at a time as there are cores. Whether it returns, fails or is
 * stopped by `signal`, it leaves no process and no file behind.
 */
export async function judgeAll(
  exam: Exam,
  entries: Entry[],
  { signal: interrupted, onJudged }: { signal: AbortSignal; onJudged(count: number): void },
): Promise<Judgement[]> {
  for (const entry of entries) if (typeof entry === "string") checkSource(entry);
  const failed = new AbortController();
  const signal = AbortSignal.any([interrupted, failed.signal]);
  let count = 0;

  async function judgeInScratch(entry: Entry): Promise<Judgement> {
    signal.throwIfAborted();
    const scratch = attempt(
      graderFacts.makeScratch(),
      () => Deno.makeTempDirSync({ prefix: "naipe-" }),
    );
    try {
      return await judgeEntry(exam, entry, { scratch, signal });
    } finally {
      if (exists(scratch)) {
        attempt(graderFacts.remove(scratch), () => Deno.removeSync(scratch, { recursive: true }));
      }
      onJudged(++count);
    }
  }

  const judgements = await Array.fromAsync(
    inPool(
      navigator.hardwareConcurrency,
      entries,
      (entry) => judgeInScratch(entry).catch((error) => failed.abort(error)),
    ),
  );
  signal.throwIfAborted();
  return judgements as Judgement[];
}

function extensionOf(path: string): string {
  return parsePath(path).ext.toLowerCase();
}

function checkSource(path: string): void {
  attempt(graderFacts.judge(path), () => {
    if (isFolder(path)) throw new UserError(graderFacts.isFolder());
    if (Deno.statSync(path).size > LARGEST_SOURCE) throw new UserError(graderFacts.largeSource());
    if (!EXTENSIONS.includes(extensionOf(path))) {
      throw new UserError(graderFacts.unknownExtension(EXTENSIONS));
    }
  });
}

async function judgeEntry(
  exam: Exam,
  entry: Entry,
  shared: Omit<Launch, "command">,
): Promise<Judgement> {
  if (typeof entry !== "string") {
    return judge(exam, (input, limits) => runProcess({ ...shared, command: entry }, input, limits));
  }

  const cwd = shared.scratch;
  const source = attempt(terminalFacts.read(entry), () => Deno.readFileSync(entry));
  const recipe = LANGUAGES[extensionOf(entry)](new TextDecoder().decode(source), cwd);
  attempt(
    terminalFacts.write(recipe.file),
    () => Deno.writeFileSync(join(cwd, recipe.file), source),
  );
  const place = { ...shared, cwd, env: recipe.env };
  const build = (command: string[]): Promise<Run> =>
    runProcess({ ...place, command }, "", COMPILE_LIMITS);
  const { ending, stdout, stderr } = await build(recipe.compile);
  const [compiler] = recipe.compile;
  // Some systems have a stub under a compiler's name, which only says how to install it.
  if (ending && (await build([compiler, "--version"])).ending) {
    throw new UserError(
      terminalFacts.cannot(graderFacts.run(compiler), graderFacts.onlyStub(compiler)),
    );
  }
  const judgement: Judgement = ending
    ? {
      verdict: "CE",
      score: 0,
      detail: joined`${graderFacts.compilerEnded(ending.how)}${`\n${stderr}`.trimEnd()}`,
    }
    : await judge(exam, builtProgram({ ...place, command: recipe.run(stdout) }));
  // The folder will be gone by the time that anybody reads this.
  return {
    ...judgement,
    detail: judgement.detail &&
      laidOut((text: string) => text.replaceAll(`${cwd}/`, ""), judgement.detail),
  };
}

/** If it cannot start because it removed its own files, that is its fault and not our error. */
function builtProgram(launch: Launch): Program {
  const { scratch, command } = launch;
  const needed = [scratch, ...command.filter((word) => word.startsWith(scratch))];
  const ending = { kind: "crash", how: graderFacts.removedOwnFiles() } as const;
  return (input, limits) =>
    needed.every(exists)
      ? runProcess(launch, input, limits)
      : Promise.resolve({ stdout: "", stderr: "", milliseconds: 0, ending });
}
