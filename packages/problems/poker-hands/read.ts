import type { Card } from "@naipe/cards";
import { counted, quote } from "@naipe/language/text";
import { scanCard, scanName, statementCards } from "../_poker/read.ts";
import type { Format } from "../contract/roles.ts";
import { badWord, errorAt, type Line, refuseLoneCr, type Word, words } from "../reading/line.ts";

export const PLAYERS = ["Black", "White"];

export interface Duel {
  /** Absent from a line of ten bare cards. */
  names?: string[];
  hands: Card[][];
}

/** A card, or a label with its colon. */
export const DUEL_WORD = /[^\s,:]+(?:\s*:)?|:/g;

interface Hand {
  label?: Word;
  cards: Card[];
}

/** The duel on a line, or nothing if it is blank. */
export function scanDuel(line: Line): Duel | undefined {
  refuseLoneCr(line);
  const hands: Hand[] = [];
  for (const word of words(line, DUEL_WORD)) {
    if (word.text.endsWith(":")) {
      if (hands.length === 2) {
        throw badWord(line, word, "expected two hands, but a third starts here");
      }
      hands.push({ label: { ...word, text: word.text.slice(0, -1).trimEnd() }, cards: [] });
    } else {
      if (hands.length === 0) hands.push({ cards: [] });
      hands.at(-1)!.cards.push(scanCard(line, word));
    }
  }
  if (hands.length === 0) return undefined;
  return hands.some((hand) => hand.label) ? labelled(line, hands) : bare(line, hands[0].cards);
}

function bare(line: Line, cards: Card[]): Duel {
  if (cards.length === 10) return { hands: [cards.slice(0, 5), cards.slice(5)] };
  throw errorAt(line, 0, `expected 10 cards, but ${quote(line.text.trim())} has ${cards.length}`);
}

function labelled(line: Line, hands: Hand[]): Duel {
  if (hands.length < 2 || !hands[0].label) {
    const label = hands.at(-1)!.label!;
    throw badWord(line, label, `${quote(label.text)} is the only label: expected two, or none`);
  }
  const names = hands.map(({ label, cards }) => {
    const name = scanName(line, label!);
    if (name === "") throw errorAt(line, label!.index, `expected a name before ":"`);
    if (cards.length !== 5) {
      const cause = `${quote(name)} has ${counted(cards.length, "card")}: expected 5`;
      throw errorAt(line, label!.index, cause);
    }
    return PLAYERS.find((player) => player.toLowerCase() === name.toLowerCase()) ?? name;
  });
  if (names[0] === names[1]) {
    const cause = `both hands are labelled ${quote(names[0])}: expected two different names`;
    throw errorAt(line, hands[1].label!.index, cause);
  }
  return { names, hands: hands.map((hand) => hand.cards) };
}

/** As the statement would write it. */
export function formatDuel({ names, hands }: Duel): string {
  const [first, second] = hands.map((hand) => statementCards(hand, "T"));
  return names ? `${names[0]}: ${first}  ${names[1]}: ${second}` : `${first} ${second}`;
}

export const format: Format<Duel> = {
  size: { least: 1, most: Infinity, noun: "duel" },
  read: (input) => Array.from(input.lines(), (line) => scanDuel(line)!),
  *write(duels) {
    for (const duel of duels) yield formatDuel(duel);
  },
};
