import {
  formatSpanishCards,
  parseSpanishCards,
  type SpanishCard,
  UnknownCardError,
} from "@naipe/cards";
import type { Format } from "../contract/roles.ts";
import type { InputError } from "../reading/input_error.ts";
import { badWord, type Line, type Word, words } from "../reading/line.ts";
import { gameFacts } from "./phrases/mod.ts";

export type Game = SpanishCard[];

/** Each game on a line, or what is wrong with it. */
export function* scanGames(line: Line): Generator<Game | InputError> {
  for (const word of words(line, /\S+/g)) yield scanGame(line, word);
}

function scanGame(line: Line, { text, index }: Word): Game | InputError {
  // In "1, 5, 5" the commas say one game and the spaces say three.
  const stray = text.search(/^,|,$/);
  if (stray >= 0) {
    return badWord(line, { text, index: index + stray }, gameFacts.edgeComma(text));
  }
  try {
    return parseSpanishCards(text.replaceAll(",", ""));
  } catch (error) {
    if (!(error instanceof UnknownCardError)) throw error;
    const card = { text: error.text, index: index + text.indexOf(error.text) };
    return badWord(line, card, gameFacts.unreadableCard(error.text, gameFacts.cardLetters()));
  }
}

export const format: Format<Game> = {
  size: { least: 1, most: Infinity, counted: gameFacts.games },
  read: (input) => [...input.lines()].flatMap((line) => [...scanGames(line)] as Game[]),
  *write(games) {
    for (const game of games) yield formatSpanishCards(game);
  },
};
