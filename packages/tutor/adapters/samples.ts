// Cards that are written in a program's own sources, or in its tests. They show how it spells a case.

import type { CardSpelling, SideSpelling, Spelling } from "../exercise/reference.ts";
import type { Trial } from "./trial.ts";

const MOST_OF_A_SIZE = 2;

/** Ways to write a whole case, and one hand. */
export interface Patterns {
  lines: ((item: Spelling) => string)[];
  hands: ((side: SideSpelling) => string)[];
}

export const cardsOf = ({ sides }: Spelling): CardSpelling[] => sides.flatMap(({ cards }) => cards);

export const swapped = (item: Spelling): Spelling => ({ ...item, sides: item.sides.toReversed() });

/** A sample may name either player first. */
export const ORDERS: ((item: Spelling) => CardSpelling[])[] = [
  cardsOf,
  (item) => cardsOf(swapped(item)),
];

export class Samples {
  readonly #card: RegExp;
  readonly #inCase: number;
  readonly #inHand: number;

  constructor({ reference, items }: Trial) {
    const all = items.flatMap((item) => reference.spellings?.(item) ?? []);
    const texts = new Set(all.flatMap(cardsOf).map(({ text }) => text));
    this.#card = new RegExp(`\\b(?:${[...texts].join("|") || "(?!)"})\\b`, "gi");
    this.#inHand = all[0]?.sides[0]?.cards.length ?? NaN;
    this.#inCase = this.#inHand * all[0]?.sides.length;
  }

  #count(sample: string): number {
    return sample.match(this.#card)?.length ?? 0;
  }

  /** Whether it is a card, a hand or a case. */
  isSample(text: string): boolean {
    return text.match(this.#card)?.[0] === text ||
      [this.#inHand, this.#inCase].includes(this.#count(text));
  }

  holdACase(samples: string[]): boolean {
    return this.#count(samples.join(" ")) >= this.#inCase;
  }

  /** The samples with these cards in place of their own, as often as they fit, and in their case of letters. */
  filled(samples: string[], cards: CardSpelling[]): string[] {
    const own = samples.join(" ").match(this.#card)?.join() ?? "";
    const cased = (text: string): string =>
      !/[A-Z]/.test(own)
        ? text.toLowerCase()
        : /[a-z]/.test(own)
        ? text[0] + text.slice(1).toLowerCase()
        : text;
    let place = 0;
    return samples.map((sample) =>
      sample.replace(this.#card, () => cased(cards[place++ % cards.length].text))
    );
  }

  /** The commonest among these texts. */
  patternsIn(texts: string[]): Patterns {
    const commonest = (size: number): string[] =>
      [
        ...Map.groupBy(
          texts.filter((text) => this.#count(text) === size),
          (text) => text.replace(this.#card, ""),
        ).values(),
      ].sort((a, b) => b.length - a.length).slice(0, MOST_OF_A_SIZE).map(([first]) => first);
    return {
      lines: commonest(this.#inCase).flatMap((sample) =>
        ORDERS.map((order) => (item: Spelling) => this.filled([sample], order(item))[0])
      ),
      hands: commonest(this.#inHand).map((sample) => ({ cards }) =>
        this.filled([sample], cards)[0]
      ),
    };
  }
}
