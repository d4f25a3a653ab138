import { UnknownCardError } from "@naipe/cards/core";

/** In plain JavaScript, nothing else stops an argument of the wrong kind. */
export function wrongArgument(name: string, value: unknown, expected: string): TypeError {
  const shown = ["object", "string"].includes(typeof value) ? JSON.stringify(value) : String(value);
  return new TypeError(`cannot use ${name} ${shown.slice(0, 300)}: expected ${expected}`);
}

/** A card appears more often than the rule set's decks allow. */
export class RepeatedCardError extends Error {
  /** The name of this class. */
  override readonly name = "RepeatedCardError";
  /** The card, such as `"Ah"`. */
  readonly card: string;

  /** Says that `card` was used more than the `copies` that there are of it. */
  constructor(card: string, copies: number) {
    super(`cannot use ${card} ${copies + 1} times: these rules have only ${copies}`);
    this.card = card;
  }
}

/** There are too few or too many cards in a hand, on the board or left to deal. */
export class CardCountError extends Error {
  /** The name of this class. */
  override readonly name = "CardCountError";
  /** How many there were. */
  readonly count: number;
  /** How many there should be, such as `5 to 7`. */
  readonly expected: string;
  /** What holds them. */
  readonly holder: "hand" | "board" | "deck";

  /** Says that `what` has `count` cards, and how many were `expected`. */
  constructor(what: string, count: number, expected: string) {
    super(`${what} has ${count} ${count === 1 ? "card" : "cards"}: expected ${expected}`);
    this.count = count;
    this.expected = expected;
    this.holder = what.includes("board") ? "board" : what.includes("deck") ? "deck" : "hand";
  }
}

/** A part of a range cannot be read. `text` is that part. */
export class UnknownRangeError extends UnknownCardError {
  /** The name of this class. */
  override readonly name = "UnknownRangeError";

  /** Quotes the `part` and says what was `expected` of it. */
  constructor(part: string, expected: string) {
    super(part, expected);
    this.message = this.message.replace("card", "hand or range");
  }
}

/** The hands and ranges cannot all be dealt together. */
export class NoDealError extends Error {
  /** The name of this class. */
  override readonly name = "NoDealError";

  /** Whether there are legal deals, but too rare for sampling to have met one. */
  readonly isRare: boolean;

  /** Whether one of the ranges has no hand at all. */
  readonly isEmpty: boolean;

  /** Says so. */
  constructor(isRare = false, isEmpty = false) {
    super(
      isEmpty
        ? "a range is empty: each of its hands has the weight 0"
        : isRare
        ? "these ranges clash so often that sampling met no legal deal: narrow them, or count exactly"
        : "these ranges have no legal deal: every way to deal them needs some card twice",
    );
    this.isRare = isRare;
    this.isEmpty = isEmpty;
  }
}
