/** Numbers, plurals and lists, as one language writes them. */
export interface Grammar {
  number(value: number, decimals?: number): string;
  percent(share: number, decimals?: number): string;
  /** `1 answer`, `2,500 answers`. */
  counted(count: number, one: string, other?: string): string;
  /** The form of a word that agrees with a count. */
  agreeing(count: number, one: string, other: string): string;
  all(items: string[]): string;
  any(items: string[]): string;
}

/** `of` joins a round million to its noun, in a language that needs that. */
function grammar(locale: string, of = (noun: string): string => noun): Grammar {
  // The first of these takes 10 ms to make, and each later one too long for a loop.
  const made = new Map<string, Intl.NumberFormat>();
  let plurals: Intl.PluralRules | undefined;
  const form = (count: number): string => (plurals ??= new Intl.PluralRules(locale)).select(count);
  const styled = (style: "decimal" | "percent") => (value: number, decimals?: number): string => {
    const key = `${style}${decimals}`;
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    if (!made.has(key)) made.set(key, new Intl.NumberFormat(locale, { style, ...digits }));
    return made.get(key)!.format(value);
  };
  const number = styled("decimal");
  const agreeing: Grammar["agreeing"] = (count, one, other) => form(count) === "one" ? one : other;
  return {
    number,
    percent: styled("percent"),
    agreeing,
    counted: (count, one, other = `${one}s`) =>
      `${number(count)} ${form(count) === "many" ? of(other) : agreeing(count, one, other)}`,
    all: (items) => new Intl.ListFormat(locale).format(items),
    any: (items) => new Intl.ListFormat(locale, { type: "disjunction" }).format(items),
  };
}

/** Catalan's `de`, which loses its vowel before another. */
export function de(word: string): string {
  return /^h?[aeiouàèéíòóú]/i.test(word) ? `d'${word}` : `de ${word}`;
}

export const ENGLISH: Grammar = grammar("en-GB");
export const SPANISH: Grammar = grammar("es", (noun) => `de ${noun}`);
export const CATALAN: Grammar = grammar("ca", de);
