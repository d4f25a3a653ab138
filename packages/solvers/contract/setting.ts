import { type Fact, joined } from "@naipe/language/facts";
import { shorten } from "@naipe/language/text";
import { InputError } from "@naipe/streaming/input_error";
import { settingFacts } from "./phrases/mod.ts";

const YES = /^(true|yes|on)$/i, NO = /^(false|no|off)$/i;

/** A value in a YAML file, which knows its place there. YAML has left every scalar as text. */
export class Setting {
  readonly #file: { name: string; text: string };
  readonly #value: unknown;
  readonly #key: string;
  readonly #offset: number;

  constructor(file: { name: string; text: string }, value: unknown, key = "", offset = 0) {
    this.#file = file;
    this.#value = value;
    this.#key = key;
    this.#offset = offset;
  }

  error(cause: Fact): InputError {
    const before = this.#file.text.slice(0, this.#offset).split("\n");
    const place = { file: this.#file.name, line: before.length, column: before.at(-1)!.length + 1 };
    return new InputError(place, this.#key ? joined`${shorten(this.#key)}: ${cause}` : cause);
  }

  /** With `known`, any other key is an error. */
  entries(known?: string[]): Record<string, Setting | undefined> {
    const value = this.#value || {};
    if (typeof value !== "object" || Array.isArray(value)) throw this.#refusal(settingFacts.keys());
    return Object.fromEntries(
      Object.entries(value).map(([key, inner]) => {
        const setting = new Setting(this.#file, inner, key, this.#offsetOf(key));
        if (known && !known.includes(key)) {
          throw setting.error(settingFacts.unknownKey(known, known.includes("rules")));
        }
        return [key, setting];
      }),
    );
  }

  text(): string {
    if (typeof this.#value === "string" && this.#value.trim()) return this.#value;
    throw this.#refusal(settingFacts.text());
  }

  /** The items of a list, or the words of a text. */
  words(): string[] {
    if (this.isEmpty()) return [];
    if (typeof this.#value === "string") return this.#value.match(/\S+/g) ?? [];
    const items = Array.isArray(this.#value) ? this.#value : [undefined];
    if (items.every((item) => typeof item === "string")) return items;
    throw this.#refusal(settingFacts.list());
  }

  isEmpty(): boolean {
    return Object.keys(this.#value ?? "").length === 0;
  }

  hasKeys(): boolean {
    return typeof this.#value === "object" && !this.isEmpty();
  }

  says(word: string): boolean {
    return typeof this.#value === "string" && this.#value.toLowerCase() === word;
  }

  oneOf<Word extends string>(words: readonly Word[]): Word {
    const word = words.find((each) => this.says(each));
    if (word) return word;
    throw this.#refusal(settingFacts.oneOf([...words]));
  }

  listOf<Word extends string>(words: readonly Word[]): Word[] {
    if (!Array.isArray(this.#value)) throw this.#refusal(settingFacts.list());
    let offset = this.#offset;
    return this.#value.map((item) => {
      if (typeof item === "string") {
        offset = Math.max(offset, this.#file.text.indexOf(item, offset + 1));
      }
      return new Setting(this.#file, item, this.#key, offset).oneOf(words);
    });
  }

  isOn(): boolean {
    const text = typeof this.#value === "string" ? this.#value : "";
    if (YES.test(text) || NO.test(text)) return YES.test(text);
    throw this.#refusal(settingFacts.oneOf(["true", "false"]));
  }

  /** Nine and a half may be `9.5`, `9,5` or `9½`. `1,000` could be either of two numbers. */
  number(least: number, most: number, step?: 0.5 | 1, otherwise?: string): number {
    const text = typeof this.#value === "string" ? this.#value.replace(/ ?½$/, ".5") : "";
    const number = /^\d*(\d|\.\d+|,\d\d?)$/.test(text) ? Number(text.replace(",", ".")) : NaN;
    if (number >= least && number <= most && (!step || number % step === 0)) return number;
    const wanted = settingFacts.number(least, most, step);
    throw this.#refusal(otherwise ? settingFacts.oneOf([wanted, otherwise]) : wanted);
  }

  #refusal(wanted: Fact): InputError {
    const given = typeof this.#value === "string" ? this.#value : undefined;
    return this.error(settingFacts.expected(wanted, given));
  }

  /** The library keeps no places. An inner key comes soon after its own, and one at the top is the least indented. */
  #offsetOf(key: string): number {
    const text = this.#file.text.replace(/(?<!\S)#.*/g, (comment) => " ".repeat(comment.length));
    const name = key.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
    const offsets = Array.from(
      text.matchAll(new RegExp(`(?<![\\w-])${name}["']?\\s*:`, "g")),
      ({ index }) => index,
    ).filter((offset) => offset >= this.#offset);
    const column = (offset: number): number => offset - text.lastIndexOf("\n", offset);
    if (!this.#key) offsets.sort((a, b) => column(a) - column(b));
    return offsets[0] ?? this.#offset;
  }
}
