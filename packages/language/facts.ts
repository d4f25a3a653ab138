// What naipe has to say is kept as facts, and words are put to them last. A run that says nothing
// loads no phrases.

export const LANGUAGES = ["en", "es", "ca"] as const;
export type Language = typeof LANGUAGES[number];

/** A fact, or text that is the same in every language. */
export type Words = Fact | string;

type Phrase = string | ((...details: never[]) => string);
type Table = Record<string, Phrase>;

/** Where a phrase takes any text, a fact may stand for it. */
type Unworded<T> = string extends T ? T | Fact : T extends (infer Item)[] ? Unworded<Item>[] : T;
type Details<P> = P extends (...details: infer D) => string ? { [I in keyof D]: Unworded<D[I]> }
  : [];

export interface Fact {
  kind: string;
  details: unknown[];
  phrase(language: Language): Phrase | Promise<Phrase>;
}

/** A function for each phrase, which states its fact. */
export type Facts<Phrases> = {
  [Kind in keyof Phrases]: (...details: Details<Phrases[Kind]>) => Fact;
};

/** The facts that these tables can word. The type checker holds the tables equal. */
export function phrasebook<Phrases extends Table>(
  tables: Record<Language, () => Promise<{ phrases: Phrases }>>,
): Facts<Phrases> {
  const loaded: Partial<Record<Language, Phrases>> = {};
  return new Proxy({} as Facts<Phrases>, {
    get: (_, kind: string) => (...details: unknown[]): Fact => ({
      kind,
      details,
      phrase: async (language) => (loaded[language] ??= (await tables[language]()).phrases)[kind],
    }),
  });
}

export async function say(words: Words, language: Language = "en"): Promise<string> {
  if (typeof words === "string") return words;
  const phrase = await words.phrase(language);
  return typeof phrase === "string"
    ? phrase
    : phrase(...await sayEach(words.details, language) as never[]);
}

async function sayEach(details: unknown[], language: Language): Promise<unknown[]> {
  const worded = [];
  for (const detail of details) {
    if (Array.isArray(detail)) worded.push(await sayEach(detail, language));
    else worded.push((detail as Fact)?.phrase ? await say(detail as Fact, language) : detail);
  }
  return worded;
}

/** Facts in a layout that every language shares, such as `laidOut(table, rows)`. */
export function laidOut<Layout extends Phrase>(layout: Layout, ...details: Details<Layout>): Fact {
  return { kind: "layout", details, phrase: () => layout };
}

/** A template that may hold facts. */
export function joined(texts: TemplateStringsArray, ...values: (Words | number)[]): Fact {
  return laidOut((...worded: unknown[]) => String.raw({ raw: texts }, ...worded), ...values);
}

export function stacked(lines: Words[], gap = "\n"): Fact {
  return laidOut((worded: string[]) => worded.join(gap), lines);
}
