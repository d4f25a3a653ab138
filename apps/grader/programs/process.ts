import { judgeFacts } from "@naipe/judge/phrases/mod";
import type { Limits, Run } from "@naipe/judge/program";
import type { Fact } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import { systemError } from "@naipe/terminal/system_error";
import { LimitedBytesTransformStream } from "@std/streams";
import { graderFacts } from "../phrases/mod.ts";

const Capped: new (
  bytes: number,
  options: { error: boolean },
) => TransformStream<Uint8Array, Uint8Array> = LimitedBytesTransformStream;

const STDERR_KEPT = 16 * 1024;
/** How long to wait for pipes that a child outside the process group may hold open. */
const PIPE_GRACE_MS = 500;
const WINDOWS = Deno.build.os === "windows";

export interface Launch {
  command: string[];
  cwd?: string;
  env?: Record<string, string>;
  /** Where the program and its tools keep their temporary files. */
  scratch: string;
  /** Kills the program, and makes the run throw. */
  signal: AbortSignal;
}

/** Runs a program with no shell, in a process group of its own that does not outlive the run. */
export async function runProcess(launch: Launch, input: string, limits: Limits): Promise<Run> {
  launch.signal.throwIfAborted();
  const started = performance.now();
  const child = spawn(launch);
  const kill = (): void => killAll(child);
  let ending: Run["ending"];
  function stop(kind: "time" | "flood", how: Fact): void {
    ending ??= { kind, how };
    kill();
  }

  launch.signal.addEventListener("abort", kill);
  const clock = setTimeout(
    stop,
    limits.milliseconds,
    "time",
    judgeFacts.ranTooLong(limits.milliseconds / 1000),
  );
  const pipes = new AbortController();
  const stdout: Uint8Array[] = [], stderr: Uint8Array[] = [];
  const piping = Promise.allSettled([
    // A program is free not to read its input.
    new Blob([input]).stream().pipeTo(child.stdin, pipes),
    child.stdout.pipeThrough(new Capped(limits.outputBytes, { error: true }), pipes)
      .pipeTo(keeping(stdout, Infinity))
      .catch((error) => error instanceof RangeError && stop("flood", judgeFacts.flooded())),
    child.stderr.pipeTo(keeping(stderr, STDERR_KEPT), pipes),
  ]);

  const { success, code, signal } = await child.status;
  const milliseconds = performance.now() - started;
  clearTimeout(clock);
  kill();
  const grace = setTimeout(() => pipes.abort(), PIPE_GRACE_MS);
  await piping;
  clearTimeout(grace);
  launch.signal.removeEventListener("abort", kill);
  launch.signal.throwIfAborted();
  if (!success) {
    ending ??= {
      kind: "crash",
      how: signal ? judgeFacts.killed(signal) : judgeFacts.exited(code),
    };
  }
  return { stdout: await textOf(stdout), stderr: await textOf(stderr), milliseconds, ending };
}

function spawn({ command: [program, ...args], cwd, env, scratch }: Launch): Deno.ChildProcess {
  try {
    return new Deno.Command(program, {
      args,
      cwd,
      env: { ...env, TMPDIR: scratch, DENO_DIR: scratch, NO_COLOR: "1" },
      detached: !WINDOWS,
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
  } catch (error) {
    const missing = error instanceof Deno.errors.NotFound;
    throw systemError(
      graderFacts.run(program),
      missing ? new UserError(graderFacts.notInstalled()) : error,
    );
  }
}

function killAll(child: Deno.ChildProcess): void {
  const killGroup = WINDOWS
    ? () =>
      new Deno.Command("taskkill", { args: ["/f", "/t", "/pid", `${child.pid}`] }).outputSync()
    : () => Deno.kill(-child.pid, "SIGKILL");
  // The program itself may have left its group.
  for (const kill of [killGroup, () => child.kill("SIGKILL")]) {
    try {
      kill();
    } catch {
      // It was gone already.
    }
  }
}

/** Takes all that is written, and keeps about `bytes` of it. */
function keeping(chunks: Uint8Array[], bytes: number): WritableStream<Uint8Array> {
  return new WritableStream({
    write(chunk) {
      if (bytes > 0) chunks.push(chunk.slice(0, bytes));
      bytes -= chunk.length;
    },
  });
}

/** A byte-order mark stays, since it earns IC. */
async function textOf(chunks: Uint8Array[]): Promise<string> {
  const bytes = await new Blob(chunks as BlobPart[]).arrayBuffer();
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes).replaceAll("\r\n", "\n");
}
