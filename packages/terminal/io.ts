import { type Language, say, type Words } from "@naipe/language/facts";
import { printable } from "@naipe/language/text";
import type { Source } from "@naipe/streaming/source";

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
