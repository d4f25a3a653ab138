import { printable, shorten } from "@naipe/language/text";
import type { Output } from "./io.ts";

const FIRST_AFTER_MS = 400;
const EVERY_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** One line that a long run rewrites on a terminal. Anywhere else it writes nothing. */
export class Progress {
  readonly #output: Output;
  #due = performance.now() + FIRST_AFTER_MS;
  #shown = false;

  constructor(output: Output) {
    this.#output = output;
  }

  update(text: string): void {
    if (!this.#output.isTerminal || performance.now() < this.#due) return;
    this.#output.write(CLEAR_LINE + shorten(printable(text).replaceAll("\n", " "), 78));
    this.#due = performance.now() + EVERY_MS;
    this.#shown = true;
  }

  /** Call it before writing anything else. */
  clear(): void {
    if (this.#shown) this.#output.write(CLEAR_LINE);
    this.#shown = false;
  }
}
