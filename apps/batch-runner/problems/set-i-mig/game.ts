import { parseSpanishCards, type SpanishCard, UnknownCardError } from "@naipe/cards";
import type { Score } from "@naipe/set-i-mig";
import type { InputError } from "../../errors.ts";
import { badWord, type Line, type Word, words } from "../../streaming/line.ts";
import { quote } from "../../text.ts";

export type Game = SpanishCard[];

/** Each game on a line, or what is wrong with it. */
export function* scanGames(line: Line): Generator<Game | InputError> {
  for (const word of words(line, /\S+/g)) yield scanGame(line, word);
}

function scanGame(line: Line, { text, index }: Word): Game | InputError {
  // In "1, 5, 5" the commas say one game and the spaces say three.
  const stray = text.search(/^,|,$/);
  if (stray >= 0) {
    const cause = `a comma at the edge of ${quote(text)}: white space separates games, ` +
      "so write the cards of one game with no spaces";
    return badWord(line, { text, index: index + stray }, cause);
  }
  try {
    return parseSpanishCards(text.replaceAll(",", ""));
  } catch (error) {
    if (!(error instanceof UnknownCardError)) throw error;
    const card = { text: error.text, index: index + text.indexOf(error.text) };
    return badWord(line, card, error.message);
  }
}

export function formatScore({ anna, ivet }: Score): string {
  return `${anna} ${ivet}`;
}
