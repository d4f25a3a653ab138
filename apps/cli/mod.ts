/**
 * The `naipe` command as a function, for tests.
 *
 * @module
 */
export { run } from "./run.ts";
