// From hands' slots to the bytes of their duels' answers. Each score is asked for, and each answer is
// worded, the first time that it comes up. The three steps have a loop each, since the processor can
// then wait for many lookups at once.

import type { Evaluator } from "@naipe/poker-rules";
import type { AnswerBuffer } from "@naipe/streaming/answer_buffer";
import * as reader from "@naipe/streaming/line_reader";
import * as score from "../../_poker/fast/score.ts";
import { scoreIn, SLOTS } from "./slots.ts";

// V8 folds a module's own constants into the loop, but reads imported ones each time.
const { OUTCOME_KEYS, outcomeKey } = score, { POSITION } = reader;
const LONGEST_ANSWER = 64;

/** The most hands that are answered at once. */
export const GROUP = 512;
const SCORES = new Int32Array(GROUP), FOUND = new Int32Array(GROUP / 2);

/** Answers the duels between Black and White of so many `hands`, which are theirs in turn. */
export type WriteAnswers = (hands: Int32Array, count: number, answers: AnswerBuffer) => void;

export function prebuiltAnswers(
  five: Evaluator["five"],
  answer: (black: number, white: number) => string,
): WriteAnswers {
  const bySlot = new Int32Array(SLOTS);
  /** For each key, where its answer is among the words, and in the low six bits its length. */
  const entries = new Int32Array(OUTCOME_KEYS);
  /** Floats move eight bytes at once, and ASCII never spells a NaN, which they might alter. */
  const words = new Float64Array(OUTCOME_KEYS * LONGEST_ANSWER / 8);
  const bytes = new Uint8Array(words.buffer);
  let used = 0;

  // V8 inlines no call to a proxy, so the loops stay small, and need compiling only once.
  const learn = new Proxy((slot: number): number => bySlot[slot] = scoreIn(slot, five), {});

  const build = new Proxy((key: number, black: number, white: number): number => {
    const text = `${answer(black, white)}\n`;
    const from = used;
    for (let i = 0; i < text.length; i++) bytes[8 * from + i] = text.charCodeAt(i);
    used += Math.ceil(text.length / 8);
    return entries[key] = from << 6 | text.length;
  }, {});

  function findScores(hands: Int32Array, count: number): void {
    SCORES.set(hands);
    for (let i = 0; i < count; i++) SCORES[i] = bySlot[SCORES[i]] || learn(SCORES[i]) | 0;
  }

  function findAnswers(duels: number): void {
    for (let i = 0; i < duels; i++) {
      const black = SCORES[2 * i], white = SCORES[2 * i + 1], key = outcomeKey(black, white);
      FOUND[i] = entries[key] || build(key, black, white) | 0;
    }
  }

  function copyAnswers(duels: number, answers: AnswerBuffer): void {
    answers.reserve(duels * LONGEST_ANSWER);
    const { view } = answers;
    let at = answers.length;
    for (let i = 0; i < duels; i++) {
      const from = FOUND[i] >>> 6, length = FOUND[i] & 63;
      at &= POSITION;
      // Copying too much is quicker than asking how much. The next answer overwrites it.
      view.setFloat64(at + 0, words[from + 0], true);
      view.setFloat64(at + 8, words[from + 1], true);
      view.setFloat64(at + 16, words[from + 2], true);
      view.setFloat64(at + 24, words[from + 3], true);
      view.setFloat64(at + 32, words[from + 4], true);
      view.setFloat64(at + 40, words[from + 5], true);
      // Hardly any answer is longer.
      if (length > 48) {
        view.setFloat64(at + 48, words[from + 6], true);
        view.setFloat64(at + 56, words[from + 7], true);
      }
      at += length;
    }
    answers.length = at;
    answers.count += duels;
  }

  return (hands, count, answers) => {
    findScores(hands, count);
    findAnswers(count >> 1);
    copyAnswers(count >> 1, answers);
  };
}
