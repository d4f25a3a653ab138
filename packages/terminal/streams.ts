// The process's own streams. A parent such as Node may make them non-blocking at any moment.

import type { Io, Output } from "./io.ts";
import { terminalFacts } from "./phrases/mod.ts";
import { attempt, systemError } from "./system_error.ts";

const LF = 10;
/** A pipe takes so many bytes whole or not at all. */
const ATOMIC = Deno.build.os === "linux" ? 4096 : 512;
/** From here, larger writes repay the time that it takes to ask whether they are safe. */
const WORTH_ASKING = 1 << 20;

export function processIo(): Io {
  const reading = terminalFacts.read(terminalFacts.standardInput());
  return {
    stdin: {
      name: "<stdin>",
      read: (buffer) => attempt(reading, () => whenReady(() => Deno.stdin.readSync(buffer))),
    },
    stdout: processOutput(Deno.stdout),
    stderr: processOutput(Deno.stderr),
  };
}

export function processOutput(stream: typeof Deno.stdout): Output {
  const encoder = new TextEncoder();
  let written = 0, neverFull: boolean | undefined;
  return {
    isTerminal: stream.isTerminal(),
    write(data) {
      let rest = typeof data === "string" ? encoder.encode(data) : data;
      written += rest.length;
      if (written > WORTH_ASKING) neverFull ??= stream === Deno.stdout && outputIsNeverFull();
      try {
        while (rest.length > 0) {
          const piece = neverFull ? rest : atomicPiece(rest);
          rest = rest.subarray(whenReady(() => stream.writeSync(piece)));
        }
        return true;
      } catch (error) {
        // A failure of standard error has nowhere to be reported.
        if (error instanceof Deno.errors.BrokenPipe || stream === Deno.stderr) return false;
        throw systemError(terminalFacts.write(terminalFacts.output()), error);
      }
    },
  };
}

/**
 * When a pipe fills, Deno does not say how much of a write went through, and it holds back the
 * start of a line. A few whole lines can safely be written again.
 */
function atomicPiece(bytes: Uint8Array): Uint8Array {
  return bytes.subarray(0, bytes.lastIndexOf(LF, ATOMIC - 1) + 1 || ATOMIC);
}

/** Deno cannot look at its own output, but a shell that shares it can. */
function outputIsNeverFull(): boolean {
  if (Deno.build.os === "windows") return true;
  if (Deno.permissions.querySync({ name: "run" }).state !== "granted") return false;
  const args = ["-c", "test -f /dev/stdout"];
  return new Deno.Command("/bin/sh", { args, stdout: "inherit" }).outputSync().success;
}

function whenReady<T>(call: () => T): T {
  while (true) {
    try {
      return call();
    } catch (error) {
      if (!(error instanceof Deno.errors.WouldBlock)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
