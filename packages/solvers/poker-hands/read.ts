import { type Card, displayCard, type Rank } from "@naipe/cards/core";
import { badWord, errorAt, type Line, refuseLoneCr, type Word, words } from "@naipe/streaming/line";
import { scanCard, scanName, statementCards } from "../_poker/read.ts";
import type { Format } from "../contract/format.ts";
import { duelFacts } from "./phrases/mod.ts";

export const PLAYERS = ["Black", "White"];

export interface Duel {
  /** Absent from a line of ten bare cards. */
  names?: string[];
  hands: Card[][];
}

/** A card, or a label with its colon. A spreadsheet may have put them in cells. */
export const DUEL_WORD = /[^\s,;":]+(?:[\s"]*:)?|:/g;

interface Hand {
  label?: Word;
  cards: Card[];
}

/** The duel on a line, or nothing if it is blank. */
export function scanDuel(line: Line, lowestRank: Rank = 2): Duel | undefined {
  refuseLoneCr(line);
  const hands: Hand[] = [];
  for (const word of words(line, DUEL_WORD)) {
    if (word.text.endsWith(":")) {
      if (hands.length === 2) {
        throw badWord(line, word, duelFacts.thirdHand());
      }
      hands.push({ label: { ...word, text: word.text.split(/[\s":]/)[0] }, cards: [] });
    } else {
      if (hands.length === 0) hands.push({ cards: [] });
      hands.at(-1)!.cards.push(scanCard(line, word, lowestRank));
    }
  }
  if (hands.length === 0) return undefined;
  return hands.some((hand) => hand.label) ? labelled(line, hands) : bare(line, hands[0].cards);
}

function bare(line: Line, cards: Card[]): Duel {
  if (cards.length === 10) return { hands: [cards.slice(0, 5), cards.slice(5)] };
  throw errorAt(line, 0, duelFacts.notTenCards(line.text.trim(), cards.length));
}

function labelled(line: Line, hands: Hand[]): Duel {
  if (hands.length < 2 || !hands[0].label) {
    const label = hands.at(-1)!.label!;
    throw badWord(line, label, duelFacts.onlyLabel(label.text));
  }
  const names = hands.map(({ label, cards }) => {
    const name = scanName(line, label!);
    if (name === "") throw errorAt(line, label!.index, duelFacts.noName());
    if (cards.length !== 5) {
      throw errorAt(line, label!.index, duelFacts.notFiveCards(name, cards.length));
    }
    return PLAYERS.find((player) => player.toLowerCase() === name.toLowerCase()) ?? name;
  });
  if (names[0] === names[1]) {
    throw errorAt(line, hands[1].label!.index, duelFacts.sameLabels(names[0]));
  }
  return { names, hands: hands.map((hand) => hand.cards) };
}

/** As the statement would write it. */
export function formatDuel({ names, hands }: Duel): string {
  const [first, second] = hands.map((hand) => statementCards(hand, "T"));
  return names ? `${names[0]}: ${first}  ${names[1]}: ${second}` : `${first} ${second}`;
}

export const format: Format<Duel> = {
  size: { least: 1, most: Infinity, counted: duelFacts.duels },
  read: (input) => Array.from(input.lines(), (line) => scanDuel(line)!),
  rows: ({ names = PLAYERS, hands }) =>
    hands.map((hand, i) => ({ name: names[i], cards: hand.map(displayCard) })),
  *write(duels) {
    for (const duel of duels) yield formatDuel(duel);
  },
};
