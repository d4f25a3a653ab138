import { pick, type Random } from "@naipe/cards";
import { capitalised } from "@naipe/language/text";

const SYLLABLES = [..."bdfjlmnrsv"].flatMap((consonant) =>
  [..."aeiou"].map((vowel) => consonant + vowel)
);
const ENDINGS = ["", "", "l", "n", "s"];

/**
 * Different names, in no order, with no memory of those given. Each has one capital and then small
 * ASCII letters, so that dictionary order and byte order agree.
 */
export function* names(count: number, random: Random): Generator<string> {
  // An odd stride visits every number below a power of two once.
  const range = 2 ** Math.ceil(Math.log2(count + 2000));
  const stride = 2 * random(range / 2) + 1;
  for (let number = random(range); count-- > 0; number = (number + stride) % range) {
    yield capitalised(spell(SYLLABLES.length + number) + pick(ENDINGS, random));
  }
}

/** One of so many that two are seldom the same. */
export function anyName(random: Random): string {
  return capitalised(spell(random(SYLLABLES.length ** 3)) + pick(ENDINGS, random));
}

/**
 * Each leaves a name as it is, or makes it long, mixed in case, or all small. A letter's case still
 * follows from the letters before it, and `z` comes after every usual initial, so the two orders agree.
 */
export const UNUSUAL_NAMES: ((name: string) => string)[] = [
  (name) => name,
  (name) => `Mc${name}`,
  (name) => `X${name.toUpperCase()}`,
  (name) => `z${name.toLowerCase()}`,
  (name) => `AnaMariaDeLosDolores${name}`,
];

function spell(number: number): string {
  const last = SYLLABLES[number % SYLLABLES.length];
  return number < SYLLABLES.length ? last : spell(Math.floor(number / SYLLABLES.length) - 1) + last;
}
