import {
  deal,
  formatSpanishCards,
  parseSpanishCards,
  pick,
  type Random,
  SPANISH_CARDS,
} from "@naipe/cards";
import { halfPoints, playRounds, roundMachine } from "@naipe/set-i-mig";
import type { Bench } from "../../bench.ts";
import { type Game, scanGames } from "./game.ts";
import { mistakes } from "./mistakes.ts";
import { LONGEST_GAME, violations } from "./violations.ts";

const MACHINE = roundMachine();
const games = (words: string): Game[] => words.split(" ").map(parseSpanishCards);
const SINGLE_SAMPLE = games("66 75 44 1S56 3R47 7S7");
const GENERAL_SAMPLE = games("155 1S56S 6675 2 7R34C5216S17");

export const bench: Bench<Game> = {
  size: { least: 1, most: Infinity, noun: "game" },
  violations,
  items: (input) => [...input.lines()].flatMap((line) => [...scanGames(line)] as Game[]),
  *lines(games) {
    for (const game of games) yield formatSpanishCards(game);
  },
  *generate(random, count) {
    while (count-- > 0) yield mixedGame(random);
  },
  suite,
  parts: [{ part: "A", prefix: "single", points: 55 }, { part: "B", prefix: "all", points: 45 }],
  simpler,
  mistakes,
};

function randomCards(count: number, random: Random): Game {
  return Array.from({ length: count }, () => pick(SPANISH_CARDS, random));
}

/** `opening` and random cards, up to the end of its round. */
function wholeRound(opening: Game, random: Random): Game {
  const cards: Game = [];
  for (let state: number | string = 0; typeof state === "number";) {
    cards.push(opening[cards.length] ?? pick(SPANISH_CARDS, random));
    state = MACHINE[state].after[SPANISH_CARDS.indexOf(cards.at(-1)!)];
  }
  return cards;
}

/** Every situation is as likely as any other here, though random cards seldom reach most of them. */
function aimedRounds(count: number, random: Random): Game {
  return Array.from({ length: count }, () => wholeRound(pick(MACHINE, random).opening, random))
    .flat();
}

function mixedGame(random: Random): Game {
  if (random(200) === 0) return randomCards(LONGEST_GAME, random);
  switch (random(4)) {
    case 0:
      return aimedRounds(1, random);
    case 1:
      return aimedRounds(2 + random(4), random);
    case 2:
      return [
        ...aimedRounds(random(3), random),
        ...MACHINE[1 + random(MACHINE.length - 1)].opening,
      ];
    default:
      return randomCards(1 + random(40), random);
  }
}

function suite(random: Random): Record<string, Game[]> {
  const shuffled = (games: Game[]): Game[] => deal(games, games.length, random);
  // Every card in every situation meets each threshold from both sides.
  const steps = MACHINE.flatMap(({ opening }) => SPANISH_CARDS.map((card) => [...opening, card]));
  const rounds = (): Game[] => steps.map((step) => wholeRound(step, random));
  const unfinished = MACHINE.slice(1).map(({ opening }) => opening);
  const allFaces = wholeRound(parseSpanishCards("SCR".repeat(10)), random);
  return {
    "sample-1": SINGLE_SAMPLE,
    "sample-2": GENERAL_SAMPLE,
    "single-thresholds": [...SINGLE_SAMPLE, ...shuffled(rounds()), allFaces],
    "single-random": Array.from({ length: 500 }, () => wholeRound([], random)),
    "all-thresholds": shuffled([
      ...rounds(),
      ...rounds().map((round) => [...round, ...wholeRound([], random)]),
    ]),
    "all-unfinished": [
      ...GENERAL_SAMPLE,
      ...shuffled([
        ...unfinished,
        ...unfinished.map((cards) => [...aimedRounds(1, random), ...cards]),
      ]),
    ],
    "all-random": Array.from({ length: 300 }, () => randomCards(1 + random(100), random)),
    "all-longest": [
      ...Array.from({ length: 5 }, () => randomCards(LONGEST_GAME, random)),
      ...games("S 4 75").map((cards) =>
        Array.from({ length: LONGEST_GAME }, (_, i) => cards[i % cards.length])
      ),
    ],
  };
}

/** The game with fewer rounds, then with fewer cards. */
function* simpler(game: Game): Generator<Game> {
  const rounds = Array.from(playRounds(game), ({ anna, ivet }) => [...anna, ...ivet]);
  for (let size = rounds.length >> 1; size > 0; size >>= 1) {
    for (let from = 0; from < rounds.length; from += size) {
      yield rounds.toSpliced(from, size).flat();
    }
  }
  for (const size of [1, 2]) {
    for (let from = 0; size < game.length && from + size <= game.length; from++) {
      yield game.toSpliced(from, size);
    }
  }
  // Two cards can often give way to one, where neither can just go.
  for (let from = 0; from + 2 <= game.length; from++) {
    const worth = halfPoints(game[from]) + halfPoints(game[from + 1]);
    const one = SPANISH_CARDS.find((card) => halfPoints(card) === worth);
    if (one) yield game.toSpliced(from, 2, one);
  }
}
