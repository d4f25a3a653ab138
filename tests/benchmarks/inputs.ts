// Seeded inputs of plain random cards, as their lines.

import { type Card, deal, deck, formatCard, pick, seededRandom } from "@naipe/cards";

const DECK = deck();
const SPELLED = DECK.map((card) => formatCard(card).toUpperCase());
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const SPANISH = new TextEncoder().encode("1234567SCR");

const spell = (cards: Card[]): string => cards.map((card) => SPELLED[card]).join(" ");

export function* duels(count: number): Generator<string> {
  const random = seededRandom(1), shoe = deck();
  while (count-- > 0) {
    const cards = deal(shoe, 10, random);
    yield `Black: ${spell(cards.slice(0, 5))}  White: ${spell(cards.slice(5))}`;
  }
}

export function* games(count: number, shortest: number, longest: number): Generator<string> {
  const random = seededRandom(2), decoder = new TextDecoder(), word = new Uint8Array(longest);
  while (count-- > 0) {
    const length = shortest + random(longest - shortest + 1);
    for (let i = 0; i < length; i++) word[i] = SPANISH[random(SPANISH.length)];
    yield decoder.decode(word.subarray(0, length));
  }
}

/** Names are a capital and 5 to 9 letters after any `prefix`. With `tied`, all have one hand. */
export function* race(count: number, { prefix = "", tied = false } = {}): Generator<string> {
  const random = seededRandom(3);
  yield `${count}`;
  for (let i = 0; i < count; i++) {
    let name = prefix + pick(LETTERS, random).toUpperCase();
    for (let extra = random(5); extra > 0; extra--) name += pick(LETTERS, random);
    // Five letters that no other runner has.
    for (let n = i * 7368787 % 26 ** 5, left = 5; left > 0; left--, n = Math.floor(n / 26)) {
      name += LETTERS[n % 26];
    }
    const cards = Array.from({ length: 5 }, (_, i) => tied ? 9 * i : pick(DECK, random));
    yield `${name} ${spell(cards).replaceAll("T", "10")}`;
  }
}

export function writeLines(path: string, lines: Iterable<string>): string {
  let text = "";
  Deno.writeTextFileSync(path, "");
  for (const line of lines) {
    text += `${line}\n`;
    if (text.length < 1 << 20) continue;
    Deno.writeTextFileSync(path, text, { append: true });
    text = "";
  }
  Deno.writeTextFileSync(path, text, { append: true });
  return path;
}
