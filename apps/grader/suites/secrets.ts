import type { Pair } from "./read.ts";

const SECRET = /(?<!\p{L})(secret|hidden|private)(?!\p{L})/iu;
const SAMPLE = /(?<!\p{L})samples?(?!\p{L})/iu;

/** A test is secret if its path says so, or if its folder has samples and it is not one. */
export function withSecretsMarked(pairs: Pair[]): Pair[] {
  const hasSamples = pairs.some(({ name }) => SAMPLE.test(name!));
  return pairs.map((pair) => ({
    ...pair,
    isSecret: SECRET.test(pair.name!) || hasSamples && !SAMPLE.test(pair.name!),
  }));
}
