// A program's limit is on processor time, so that a busy machine changes no verdict. The clock only
// catches one that sleeps or waits for ever.

import type { Room } from "../languages/room.ts";

export const HAS_SHELL: boolean = Deno.build.os !== "windows";

const TICK_MS = 100;
const IDLE_TICKS = 5;
const MARK = "naipe-time";

/** The program's words are arguments, never part of the script. The shell's own messages are dropped. */
const TIMED = `command -v "$1" >/dev/null || { echo "${MARK} missing" >&3; exit 127; }
(exec "$@" 2>&3 3>&-); code=$?
{ echo; echo ${MARK}; times; } >&3
exit $code`;

/** The command, under its limits, and followed by the processor time that it took. */
export function limited(command: string[], milliseconds: number, room?: Room): string[] {
  if (!HAS_SHELL) return command;
  const seconds = Math.ceil(milliseconds / 1000);
  // At the first limit the system sends SIGXCPU. The second kills a program that ignores it.
  const limits = [`-S -t ${seconds}`, `-H -t ${Math.ceil(1.25 * seconds)}`, "-c 0"];
  if (room) limits.push(`-S -s ${room.stackBytes / 1024}`);
  if (room?.memoryBytes) limits.push(`-d ${room.memoryBytes / 1024}`);
  const script = ["exec 3>&2 2>/dev/null", ...limits.map((limit) => `ulimit ${limit}`), TIMED];
  return ["/bin/sh", "-c", script.join("\n"), "sh", ...command];
}

/** Takes what the shell wrote off the end of standard error. */
export function readTimes(
  stderr: string,
): { stderr: string; milliseconds?: number; missing: boolean } {
  const at = stderr.lastIndexOf(`\n${MARK}\n`);
  if (at < 0) return { stderr, missing: stderr === `${MARK} missing\n` };
  const times = Array.from(
    stderr.slice(at).matchAll(/(\d+)m([\d.,]+)s/g),
    ([, minutes, seconds]) => 60 * Number(minutes) + Number(seconds.replace(",", ".")),
  );
  return {
    stderr: stderr.slice(0, at),
    milliseconds: 1000 * times.reduce((a, b) => a + b, 0),
    missing: false,
  };
}

export function clockLimit(milliseconds: number): number {
  return HAS_SHELL ? 3 * milliseconds + 1000 : milliseconds;
}

/**
 * Calls `expire` once a process has used up its processor time, which the shell counts only in whole
 * seconds, or has waited too long. It counts ticks, of which there are none while naipe is stopped
 * by Ctrl-Z or the machine sleeps.
 */
export function startClock(
  pid: number,
  milliseconds: number,
  expire: (cause: "busy" | "idle") => void,
): () => void {
  let ticks = 0;
  let idleTicks = 0;
  const timer = setInterval(() => {
    const elapsed = ++ticks * TICK_MS;
    if (elapsed < milliseconds) return;
    const { runnable, used } = familyOf(pid);
    if (used > milliseconds) return expire("busy");
    // On a busy machine, one that wants the processor may be kept from it for long.
    const patience = (runnable ? 20 : 1) * clockLimit(milliseconds);
    idleTicks = elapsed < patience ? 0 : idleTicks + 1;
    if (idleTicks === IDLE_TICKS) expire("idle");
  }, TICK_MS);
  return () => clearInterval(timer);
}

/** Of a process and its descendants: whether any wants the processor, and their time on it. Only Linux says. */
function familyOf(pid: number): { runnable: boolean; used: number } {
  if (Deno.build.os !== "linux") return { runnable: false, used: 0 };
  // Deno reads /proc only with every permission.
  const { stdout } = new Deno.Command("/bin/sh", {
    args: ["-c", "cat /proc/[0-9]*/task/*/stat"],
    stderr: "null",
  }).outputSync();
  const stats = new TextDecoder().decode(stdout).matchAll(
    /^(\d+) .*\) (\S) (\d+)(?: \S+){9} (\d+) (\d+)/gm,
  );
  const threads = Array.from(
    stats,
    ([, id, state, parent, user, system]) => ({
      id,
      state,
      parent,
      used: 10 * (Number(user) + Number(system)),
    }),
  );
  const ids = new Set([`${pid}`]);
  for (const member of ids) {
    for (const { id, parent } of threads) if (parent === member) ids.add(id);
  }
  const family = threads.filter(({ id }) => ids.has(id));
  return {
    runnable: family.some(({ state }) => "RD".includes(state)),
    used: family.reduce((sum, { used }) => sum + used, 0),
  };
}
