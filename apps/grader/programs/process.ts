import type { Fact } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import { systemError } from "@naipe/terminal/system_error";
import { judgeFacts } from "@naipe/tutor/verdict/phrases/mod";
import type { Limits, Run } from "@naipe/tutor/verdict/program";
import { LimitedBytesTransformStream } from "@std/streams";
import { type Room, saysOutOfMemory } from "../languages/room.ts";
import { graderFacts } from "../phrases/mod.ts";
import type { Sandbox } from "./sandbox.ts";
import { clockLimit, limited, readTimes, startClock } from "./timing.ts";

const Capped: new (
  bytes: number,
  options: { error: boolean },
) => TransformStream<Uint8Array, Uint8Array> = LimitedBytesTransformStream;

/** At each end. */
const STDERR_KEPT = 16 * 1024;
/** How long to wait for pipes that a child outside the process group may hold open. */
const PIPE_GRACE_MS = 500;
const WINDOWS = Deno.build.os === "windows";
const SIGNALS: Record<number, string> = {
  4: "SIGILL",
  6: "SIGABRT",
  8: "SIGFPE",
  9: "SIGKILL",
  11: "SIGSEGV",
  15: "SIGTERM",
  24: "SIGXCPU",
};

export interface Launch {
  command: string[];
  cwd?: string;
  env?: Record<string, string>;
  /** Where the program and its tools keep their temporary files. */
  scratch: string;
  /** Kills the program, and makes the run throw. */
  signal: AbortSignal;
  /** Absent for a user's own command, which runs as it is given. */
  room?: Room;
  /** It is a compiler, so what it writes in its folder stays there. */
  builds?: boolean;
  /** One more folder that it sees, and in which what it writes stays. */
  writable?: string;
  /** It may open its streams by name, as `/dev/stdin`. */
  opensPipes?: boolean;
  /** How many bytes to keep at each end of standard error, if more than usual. */
  errorBytes?: number;
  sandbox?: Sandbox;
  /** The error for a command that is not installed, if there is more to say than that. */
  missing?(): UserError;
}

/** Runs a program in a process group of its own that does not outlive the run. */
export async function runProcess(launch: Launch, input: string, limits: Limits): Promise<Run> {
  launch.signal.throwIfAborted();
  const started = performance.now();
  const { edit } = limits;
  const env = edit === undefined ? launch.env : { ...launch.env, NAIPE_EDIT: `${edit}` };
  const child = spawn({ ...launch, env }, limits.milliseconds);
  let hasEnded = false;
  const kill = (): void => killAll(child, hasEnded);
  let ending: Run["ending"];
  function stop(kind: "time" | "flood", how: Fact): void {
    ending ??= { kind, how };
    kill();
  }

  launch.signal.addEventListener("abort", kill);
  let waited = 0;
  const stopClock = startClock(child.pid, limits.milliseconds, (cause) => {
    waited = cause === "busy" ? limits.milliseconds : clockLimit(limits.milliseconds);
    if (cause === "busy") stop("time", judgeFacts.ranTooLong(limits.milliseconds / 1000));
    else stop("time", judgeFacts.waited(waited / 1000));
  });
  const pipes = new AbortController();
  const stdout: Uint8Array[] = [], stderr: Uint8Array[] = [];
  const piping = Promise.allSettled([
    // A program is free not to read its input.
    new Blob([input]).stream().pipeTo(child.stdin, pipes),
    child.stdout.pipeThrough(new Capped(limits.outputBytes, { error: true }), pipes)
      .pipeTo(new WritableStream({ write: (chunk) => void stdout.push(chunk) }))
      .catch((error) => error instanceof RangeError && stop("flood", judgeFacts.flooded())),
    child.stderr.pipeTo(keepingEnds(stderr, launch.errorBytes ?? STDERR_KEPT), pipes),
  ]);

  const status = await child.status;
  const elapsed = performance.now() - started;
  stopClock();
  launch.signal.removeEventListener("abort", kill);
  hasEnded = true;
  kill();
  const grace = setTimeout(() => pipes.abort(), PIPE_GRACE_MS);
  await piping;
  clearTimeout(grace);
  launch.signal.throwIfAborted();
  // A run that had to be stopped reports no time, so it counts for as long as it was waited for.
  const untold = WINDOWS ? elapsed : waited;
  const { stderr: said, milliseconds = untold, missing } = readTimes(await textOf(stderr));
  if (missing) throw notInstalled(launch);
  ending ??= endingOf(status, { stderr: said, milliseconds }, limits, launch.room);
  return { stdout: await textOf(stdout), stderr: said, milliseconds, ending };
}

/** For a process that naipe did not have to stop. */
function endingOf(
  { success, code, signal }: Deno.CommandStatus,
  { stderr, milliseconds }: Pick<Run, "stderr" | "milliseconds">,
  limits: Limits,
  room?: Room,
): Run["ending"] {
  if (!success && room?.memoryBytes && saysOutOfMemory(stderr)) {
    return { kind: "memory", how: judgeFacts.outOfMemory() };
  }
  // The shell reports a signal as 128 more than its number.
  const killer = signal ?? (WINDOWS ? undefined : SIGNALS[code - 128]);
  // On a busy machine the system's count runs ahead of the one that the shell reports.
  if (killer === "SIGXCPU" || milliseconds > limits.milliseconds) {
    return { kind: "time", how: judgeFacts.ranTooLong(limits.milliseconds / 1000) };
  }
  if (success) return undefined;
  if (killer) return { kind: "crash", how: judgeFacts.killed(killer) };
  return { kind: "crash", how: judgeFacts.exited(code), exitCode: code };
}

function spawn(launch: Launch, milliseconds: number): Deno.ChildProcess {
  const { cwd, scratch, sandbox } = launch,
    env = { ...launch.env, TMPDIR: scratch, DENO_DIR: scratch, NO_COLOR: "1" };
  const [program, ...args] = sandbox?.(launch, env, milliseconds) ??
    limited(launch.command, milliseconds, launch.room);
  try {
    return new Deno.Command(program, {
      args,
      cwd,
      // What bubblewrap itself is given can be read from inside.
      ...sandbox ? { clearEnv: true } : { env },
      // To detach, Deno copies the whole process, which is slow. A sandbox detaches itself.
      detached: !WINDOWS && !sandbox,
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) throw notInstalled(launch);
    throw systemError(graderFacts.run(program), error);
  }
}

function notInstalled({ command, missing }: Launch): UserError {
  return missing?.() ??
    systemError(graderFacts.run(command[0]), new UserError(graderFacts.notInstalled()));
}

function killAll(child: Deno.ChildProcess, hasEnded: boolean): void {
  // Windows has no group that outlives a process, and may have given its id to another.
  if (WINDOWS && hasEnded) return;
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

/** Takes all that is written, and keeps its start and its end. */
function keepingEnds(chunks: Uint8Array[], size: number): WritableStream<Uint8Array> {
  const kept = new Uint8Array(2 * size);
  let length = 0;
  return new WritableStream({
    write(chunk) {
      const fitting = chunk.subarray(0, kept.length - length),
        rest = chunk.subarray(fitting.length).subarray(-size);
      kept.set(fitting, length);
      length += fitting.length;
      kept.copyWithin(size, size + rest.length).set(rest, kept.length - rest.length);
      chunks[0] = kept.subarray(0, length);
    },
  });
}

/** A byte-order mark stays, since it earns IC. */
async function textOf(chunks: Uint8Array[]): Promise<string> {
  const bytes = await new Blob(chunks as BlobPart[]).arrayBuffer();
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
}
