import {
  formatSpanishCards,
  parseSpanishCards,
  type SpanishCard,
  UnknownCardError,
} from "@naipe/cards";
import { quote } from "@naipe/language/text";
import type { Format } from "../contract/roles.ts";
import type { InputError } from "../reading/input_error.ts";
import { badWord, type Line, type Word, words } from "../reading/line.ts";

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

export const format: Format<Game> = {
  size: { least: 1, most: Infinity, noun: "game" },
  read: (input) => [...input.lines()].flatMap((line) => [...scanGames(line)] as Game[]),
  *write(games) {
    for (const game of games) yield formatSpanishCards(game);
  },
};
