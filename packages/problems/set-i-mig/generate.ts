import { deal, parseSpanishCards, pick, type Random, SPANISH_CARDS } from "@naipe/cards";
import type { TestGenerator } from "@naipe/exercise/roles";
import { playRounds, roundMachine } from "@naipe/set-i-mig";
import type { Game } from "./read.ts";
import { LONGEST_GAME } from "./validate.ts";

const MACHINE = roundMachine();
const games = (words: string): Game[] => words.split(" ").map(parseSpanishCards);
const SINGLE_SAMPLE = games("66 75 44 1S56 3R47 7S7");
const GENERAL_SAMPLE = games("155 1S56S 6675 2 7R34C5216S17");

export const generator: TestGenerator<Game> = {
  *items(random, count) {
    while (count-- > 0) yield mixedGame(random);
  },
  suite,
  parts: [
    { part: "A", prefix: "single", points: 55, holds: (games) => games.every(isOneRound) },
    { part: "B", prefix: "all", points: 45, holds: () => true },
  ],
};

function isOneRound(game: Game): boolean {
  const [first, second] = playRounds(game);
  return first.winner !== undefined && !second;
}

/** Games of one round or two, whole or cut short: what goes wrong in them has few causes. */
export function shortGames(random: Random, count: number): Game[] {
  const round = (): Game => random(2) ? aimedRounds(1, random) : wholeRound([], random);
  const cut = (game: Game): Game => game.slice(0, 1 + random(game.length));
  const kinds = [
    round,
    round,
    () => cut(round()),
    () => [...round(), ...round()],
    () => [...round(), ...cut(round())],
  ];
  return Array.from({ length: count }, () => pick(kinds, random)());
}

export function randomCards(count: number, random: Random): Game {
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
