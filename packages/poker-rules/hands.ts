/**
 * The part of the library that scores and compares hands, for programs that must start fast.
 *
 * @module
 */

export { evaluator } from "./evaluator.ts";
export { categoryOf } from "./ranking.ts";
export { POKER_HANDS, POKER_RACE } from "./rules.ts";
export type { Category, Rules } from "./rules.ts";
export { showdown } from "./showdown.ts";
