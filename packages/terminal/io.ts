import { type Language, say, type Words } from "@naipe/language/facts";
import { printable } from "@naipe/language/text";
import type { Source } from "@naipe/problems/reading/source";
import { terminalFacts } from "./phrases/mod.ts";
import { attempt, systemError } from "./system_error.ts";

export interface Output {
  /** Returns false once nobody reads any more, as after `| head`. */
  write(data: string | Uint8Array): boolean;
  isTerminal: boolean;
}

/** All that a command knows of its process, so that tests can stand in for it. */
export interface Io {
  stdin: Source;
  stdout: Output;
  stderr: Output;
  language?: Language;
}

/** Writes a line of text that may quote a user's. */
export function print(output: Output, text: string): boolean {
  return output.write(`${printable(text)}\n`);
}

/** Prints facts in the user's language. */
export async function tell(io: Io, words: Words, output = io.stdout): Promise<boolean> {
  return print(output, await say(words, io.language));
}

/** Writes one line of JSON, with every control character escaped. */
export function printJson(output: Output, value: unknown): boolean {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const json = JSON.stringify(value).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escape);
  return output.write(`${json}\n`);
}

export function processIo(): Io {
  const reading = terminalFacts.read(terminalFacts.standardInput());
  return {
    stdin: {
      name: "<stdin>",
      read: (buffer) => attempt(reading, () => Deno.stdin.readSync(buffer)),
    },
    stdout: processOutput(Deno.stdout),
    stderr: processOutput(Deno.stderr),
  };
}

export function processOutput(stream: typeof Deno.stdout): Output {
  const encoder = new TextEncoder();
  return {
    isTerminal: stream.isTerminal(),
    write(data) {
      const bytes = typeof data === "string" ? encoder.encode(data) : data;
      try {
        // A write may be short, even to a file.
        for (let done = 0; done < bytes.length;) done += stream.writeSync(bytes.subarray(done));
        return true;
      } catch (error) {
        // A failure of standard error has nowhere to be reported.
        if (error instanceof Deno.errors.BrokenPipe || stream === Deno.stderr) return false;
        throw systemError(terminalFacts.write(terminalFacts.output()), error);
      }
    },
  };
}
