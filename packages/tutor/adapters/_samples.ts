// Cards that are written in a program's own sources, or in its tests. They show how it spells a case.

import { cardsOf, type CardSpelling, type Patterns } from "../exercise/spelling.ts";
import { namesSecondFirst, swapped } from "./_sides.ts";
import type { Search } from "./search.ts";

const MOST_OF_A_SIZE = 2;

/** How the program's own sources and tests write a case and a hand. */
export function patternsOf(search: Search): Patterns {
  return new Samples(search).patternsIn(search.built.quoted?.().all ?? []);
}

export class Samples {
  readonly #card: RegExp;
  readonly #inCase: number;
  readonly #inHand: number;

  constructor({ exam, trial }: Search) {
    const all = trial.items.flatMap((item) => exam.reference!.spellings?.(item) ?? []);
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
      lines: commonest(this.#inCase).map((sample) => (spelling) => {
        const inOrder = namesSecondFirst(sample, spelling) ? swapped(spelling) : spelling;
        return this.filled([sample], cardsOf(inOrder))[0];
      }),
      hands: commonest(this.#inHand).map((sample) => ({ cards }) =>
        this.filled([sample], cards)[0]
      ),
    };
  }
}
