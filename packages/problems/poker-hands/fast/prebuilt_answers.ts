import { OUTCOME_KEYS, outcomeKey } from "../../_poker/fast/score.ts";
import type { AnswerBuffer } from "../../solving/answer_buffer.ts";

const LONGEST_ANSWER = 64;

/** Answers `count` duels between Black and White. `scores` has their scores in turn. */
type WriteAnswers = (scores: Int32Array, count: number, answers: AnswerBuffer) => void;

/** Each answer is worded the first time that it comes up, and its bytes are copied after that. */
export function prebuiltAnswers(answer: (black: number, white: number) => string): WriteAnswers {
  /** For each key, where its answer is among the words, and in the low six bits its length. */
  const entries = new Int32Array(OUTCOME_KEYS);
  /** Floats move eight bytes at once, and ASCII never spells a NaN, which they might alter. */
  const words = new Float64Array(OUTCOME_KEYS * LONGEST_ANSWER / 8);
  const bytes = new Uint8Array(words.buffer);
  let used = 0;

  function build(key: number, black: number, white: number): number {
    const text = `${answer(black, white)}\n`;
    const from = used;
    for (let i = 0; i < text.length; i++) bytes[8 * from + i] = text.charCodeAt(i);
    used += Math.ceil(text.length / 8);
    return entries[key] = from << 6 | text.length;
  }

  return (scores, count, answers) => {
    answers.reserve(count * LONGEST_ANSWER);
    const { view } = answers;
    let at = answers.length;
    for (let i = 0; i < 2 * count; i += 2) {
      const key = outcomeKey(scores[i], scores[i + 1]);
      const entry = entries[key] || build(key, scores[i], scores[i + 1]) | 0;
      const from = entry >> 6;
      // Copying too much is quicker than asking how much. The next answer overwrites it.
      view.setFloat64(at + 0, words[from + 0], true);
      view.setFloat64(at + 8, words[from + 1], true);
      view.setFloat64(at + 16, words[from + 2], true);
      view.setFloat64(at + 24, words[from + 3], true);
      view.setFloat64(at + 32, words[from + 4], true);
      view.setFloat64(at + 40, words[from + 5], true);
      // Hardly any answer is longer.
      for (let word = 6; 8 * word < (entry & 63); word++) {
        view.setFloat64(at + 8 * word, words[from + word], true);
      }
      at += entry & 63;
    }
    answers.length = at;
    answers.count += count;
  };
}
