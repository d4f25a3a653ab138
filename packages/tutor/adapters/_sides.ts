import type { Spelling } from "../exercise/spelling.ts";

/**
 * A program may give the winning hand for an answer. So each side's cards, and the mark that a
 * probe gives its value, become that side's name.
 */
export function withSidesNamed(text: string, spellings: Spelling[]): string {
  const names = new Map<string, string>();
  for (const { sides } of spellings) {
    for (const [i, { name, cards }] of sides.entries()) {
      names.set(`<${i}>`, name);
      for (const card of cards) names.set(card.text, name);
    }
  }
  return text.replace(/<\d>|\b\w{2,3}\b/g, (word) => names.get(word) ?? word);
}

/** Whether a text names the second side before the first, as `white = "2H …"` does. */
export function namesSecondFirst(text: string, { sides }: Spelling): boolean {
  const names = sides.map(({ name }) => name.toLowerCase());
  const [first] = new RegExp(names.join("|")).exec(text.toLowerCase()) ?? [];
  return first !== undefined && first === names[1];
}

export function swapped(spelling: Spelling): Spelling {
  return { ...spelling, sides: spelling.sides.toReversed() };
}
