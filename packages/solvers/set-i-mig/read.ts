import {
  formatSpanishCards,
  parseSpanishCards,
  SPANISH_CARDS,
  type SpanishCard,
} from "@naipe/cards/core";
import type { InputError } from "@naipe/streaming/input_error";
import { badWord, errorAt, type Line, type Word, words } from "@naipe/streaming/line";
import type { Format } from "../contract/format.ts";
import { gameFacts } from "./phrases/mod.ts";

export type Game = SpanishCard[];

const LETTERS = formatSpanishCards(SPANISH_CARDS);
/** What a spreadsheet puts around cells. */
const BORDER = /[,;"]/g;
const NOT_A_CARD = new RegExp(`[^${LETTERS}${LETTERS.toLowerCase()},;"]`, "u");

/** Each game on a line, or what is wrong with it. As text, a game takes an eighth of the memory. */
export function* scanGames(line: Line): Generator<string | InputError> {
  const alone = !/\S\s+\S/.test(line.text);
  for (const word of words(line, /\S+/g)) {
    const game = fault(line, word, alone) ?? word.text.replace(BORDER, "").toUpperCase();
    if (game) yield game;
  }
}

function fault(line: Line, { text, index }: Word, alone: boolean): InputError | undefined {
  // In "1, 5, 5" the commas say one game and the spaces say three.
  const edge = alone ? -1 : text.search(/^[,;]|[,;]$/);
  if (edge >= 0) return badWord(line, { text, index: index + edge }, gameFacts.edgeComma(text));
  const stray = NOT_A_CARD.exec(text);
  if (stray) {
    const cause = gameFacts.unreadableCard(stray[0], gameFacts.cardLetters());
    return badWord(line, { text: stray[0], index: index + stray.index }, cause);
  }
  // Cells of one card each are one game. In "1,66" they may be two, or a row's number and a game.
  const ambiguous = /\w\W+\w/.test(text) && /\w\w/.test(text);
  return ambiguous ? errorAt(line, index, gameFacts.oneGameOrSeveral(text)) : undefined;
}

export const format: Format<Game> = {
  size: { least: 1, most: Infinity, counted: gameFacts.games },
  read: (input) =>
    [...input.lines()].flatMap((line) => [...scanGames(line)] as string[]).map(parseSpanishCards),
  rows: (game) => [{ name: "", cards: [...formatSpanishCards(game)] }],
  *write(games) {
    for (const game of games) yield formatSpanishCards(game);
  },
};
