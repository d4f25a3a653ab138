import { type Card, displayCard, type Rank } from "@naipe/cards/core";
import { InputError } from "@naipe/streaming/input_error";
import { badWord, type Line, refuseLoneCr, type Word, words } from "@naipe/streaming/line";
import { scanCard, scanName, statementCards } from "../_poker/read.ts";
import type { Format } from "../contract/format.ts";
import { raceFacts } from "./phrases/mod.ts";

export interface Runner {
  name: string;
  cards: Card[];
}

/** A name or a card, without the quotes and separators of a spreadsheet's cells. */
export const RACE_WORD = /[^\s,;"](?:[^\s,;]*[^\s,;"])?/g;

/** The number that starts a race, a runner, or nothing if the line is blank. */
export function scanRaceLine(line: Line, lowestRank: Rank = 2): number | Runner | undefined {
  refuseLoneCr(line);
  const rest = words(line, RACE_WORD);
  const first: Word | undefined = rest.next().value;
  if (!first) return undefined;
  if (/^[\s,;"]*\d+[\s,;"]*$/.test(line.text)) return Number(first.text);
  const name = scanName(line, first);
  if (/^\s*[-+\d][\d\s.,]*$/.test(line.text)) {
    throw badWord(
      line,
      first,
      raceFacts.badCount(line.text.trim()),
    );
  }
  const cards = Array.from(rest, (word) => scanCard(line, word, lowestRank));
  if (cards.length === 5) return { name, cards };
  throw badWord(line, first, raceFacts.notFiveCards(name, cards.length));
}

export function miscount(
  file: string,
  count: { announced: number; line: number },
  runners: number,
): InputError {
  const cause = raceFacts.miscount(raceFacts.runners(count.announced), runners);
  return new InputError({ file, line: count.line, column: 1 }, cause);
}

export function formatRunner({ name, cards }: Runner): string {
  return `${name} ${statementCards(cards, "10")}`;
}

export const format: Format<Runner> = {
  size: { least: 2, most: 2500, counted: raceFacts.runners },
  read: (input) =>
    Array.from(input.lines(), (line) => scanRaceLine(line)).filter((item) =>
      typeof item === "object"
    ),
  rows: ({ name, cards }) => [{ name, cards: cards.map(displayCard) }],
  *write(runners, count) {
    yield `${count}`;
    for (const runner of runners) yield formatRunner(runner);
  },
};
