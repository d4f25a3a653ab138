const LONGEST_QUOTE = 40;
const BRAND = /* @__PURE__ */ Symbol.for("@naipe/cards/UnknownCardError");

/** Something was given as a card and is not one. */
export class UnknownCardError extends Error {
  /** The name of this class. */
  override readonly name: "UnknownCardError" | "UnknownRangeError" = "UnknownCardError";
  /** What was given. */
  readonly text: string;

  /** Quotes `text` and says what was `expected` of it. */
  constructor(text: string, expected: string) {
    const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
    super(`cannot read card ${JSON.stringify(shown)}: ${expected}`);
    this.text = text;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** The other libraries each bring a copy of this one, and `instanceof` holds across the copies. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== UnknownCardError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return value instanceof Error && BRAND in value;
  }
}
