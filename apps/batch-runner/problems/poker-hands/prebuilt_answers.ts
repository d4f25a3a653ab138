import type { Rules } from "@naipe/poker-rules";
import type { AnswerBuffer } from "../../streaming/answer_buffer.ts";
import { ANSWER_KEYS, answerKey, duelAnswer } from "./answer.ts";
import { PLAYERS } from "./duel.ts";

const LONGEST_ANSWER = 64;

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

  /** Answers `count` duels. `scores` has Black's and White's in turn. */
  write(scores: Int32Array, count: number, answers: AnswerBuffer): void {
    answers.reserve(count * LONGEST_ANSWER);
    const { view } = answers, entries = this.#entries, words = this.#words;
    let at = answers.length;
    for (let i = 0; i < 2 * count; i += 2) {
      const key = answerKey(scores[i], scores[i + 1]);
      const entry = entries[key] || this.#build(key, scores[i], scores[i + 1]);
      const from = entry >> 6, length = entry & 63;
      // Copying too much is quicker than asking how much. The next answer overwrites it.
      view.setFloat64(at, words[from], true);
      view.setFloat64(at + 8, words[from + 1], true);
      view.setFloat64(at + 16, words[from + 2], true);
      view.setFloat64(at + 24, words[from + 3], true);
      view.setFloat64(at + 32, words[from + 4], true);
      view.setFloat64(at + 40, words[from + 5], true);
      for (let word = 6; 8 * word < length; word++) {
        view.setFloat64(at + 8 * word, words[from + word], true);
      }
      at += length;
    }
    answers.length = at;
    answers.count += count;
  }

  #build(key: number, black: number, white: number): number {
    const text = `${duelAnswer(PLAYERS, black, white, this.#rules, this.#brief)}\n`;
    const from = this.#used;
    for (let i = 0; i < text.length; i++) this.#bytes[8 * from + i] = text.charCodeAt(i);
    this.#used += Math.ceil(text.length / 8);
    return this.#entries[key] = from << 6 | text.length;
  }
}
