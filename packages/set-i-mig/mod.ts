/**
 * Set i mig (seven and a half) between Anna and Ivet, the bank, as in Jutge.org's problem Z12317.
 *
 * ```ts
 * import { playRounds, scoreGame } from "@naipe/set-i-mig";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(scoreGame("7566"), { anna: 1, ivet: 1 });
 *
 * const [round] = playRounds("44");
 * assertEquals([round.winner, round.annaTotal, round.ivet], ["ivet", 16, []]);
 * ```
 *
 * @module
 */
export { halfPoints, SET_I_MIG } from "./rules.ts";
export type { HalfPoints, Player, Rules } from "./rules.ts";
export type { Round } from "./round.ts";
export { playRounds, scoreGame } from "./game.ts";
export type { Score } from "./game.ts";
export { roundMachine } from "./machine.ts";
export type { MachineState } from "./machine.ts";
