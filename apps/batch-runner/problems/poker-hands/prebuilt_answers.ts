import type { Rules } from "@naipe/poker-rules";
import { ANSWER_KEYS, answerKey, duelAnswer } from "./answer.ts";
import { PLAYERS } from "./duel.ts";

export const LONGEST_ANSWER = 64;

/** The bytes of each answer between Black and White, worded the first time that it comes up. */
export class PrebuiltAnswers {
  /** For each key, where its answer is among the words, and in the low six bits its length. */
  readonly #entries = new Int32Array(ANSWER_KEYS);
  /** Floats move eight bytes at once, and ASCII never spells a NaN, which they might alter. */
  readonly #words = new Float64Array(ANSWER_KEYS * LONGEST_ANSWER / 8);
  readonly #bytes = new Uint8Array(this.#words.buffer);
  readonly #rules: Rules;
  readonly #brief: boolean;
  #used = 0;

  constructor(rules: Rules, brief: boolean) {
    this.#rules = rules;
    this.#brief = brief;
  }

  /** Writes the answer for two scores, and may overwrite up to `LONGEST_ANSWER`. Returns its end. */
  write(out: DataView, at: number, black: number, white: number): number {
    const key = answerKey(black, white);
    const entry = this.#entries[key] || this.#build(key, black, white);
    const words = this.#words, from = entry >> 6;
    for (let i = 0; i < LONGEST_ANSWER / 8; i++) out.setFloat64(at + 8 * i, words[from + i], true);
    return at + (entry & 63);
  }

  #build(key: number, black: number, white: number): number {
    const text = `${duelAnswer(PLAYERS, black, white, this.#rules, this.#brief)}\n`;
    const from = this.#used;
    for (let i = 0; i < text.length; i++) this.#bytes[8 * from + i] = text.charCodeAt(i);
    this.#used += Math.ceil(text.length / 8);
    return this.#entries[key] = from << 6 | text.length;
  }
}
