import { deal, parseSpanishCards, pick, type Random, SPANISH_CARDS } from "@naipe/cards";
import { playRounds, roundMachine, type Rules } from "@naipe/set-i-mig";
import type { Game } from "@naipe/solvers/set-i-mig/read";
import { LONGEST_GAME } from "@naipe/solvers/set-i-mig/validate";
import { sample, times } from "@naipe/tutor/exercise/lists";
import { endingOf } from "./model.ts";
import { changedRules } from "./rule_words.ts";

const games = (words: string): Game[] => words.split(" ").map(parseSpanishCards);
const SINGLE_SAMPLE = games("66 75 44 1S56 3R47 7S7");
const GENERAL_SAMPLE = games("155 1S56S 6675 2 7R34C5216S17");
/** A high limit has so many situations that trying them all would be a test of speed. */
const MOST_STEPS = 5000;

export interface GameDealer {
  /** One round or two, whole or cut short: what goes wrong in it has few causes. */
  short(random: Random): Game;
  mixed(random: Random): Game;
  suite(random: Random): Record<string, Game[]>;
}

function randomCards(count: number, random: Random): Game {
  return times(count, () => pick(SPANISH_CARDS, random));
}

export function gameDealer(rules: Rules): GameDealer {
  const machine = roundMachine(rules);
  const unfinished = machine.slice(1).map(({ opening }) => opening);

  const steps = machine.flatMap(({ opening }) => SPANISH_CARDS.map((card) => [...opening, card]));

  /** `opening` and random cards, up to the end of its round. */
  function wholeRound(opening: Game, random: Random): Game {
    const cards: Game = [];
    for (let state: number | string = 0; typeof state === "number";) {
      cards.push(opening[cards.length] ?? pick(SPANISH_CARDS, random));
      state = machine[state].after[SPANISH_CARDS.indexOf(cards.at(-1)!)];
    }
    return cards;
  }

  /** Every situation is as likely as any other here, though random cards seldom reach most of them. */
  const aimedRounds = (count: number, random: Random): Game =>
    times(count, () => wholeRound(pick(machine, random).opening, random)).flat();

  function short(random: Random): Game {
    const round = (): Game => random(2) ? aimedRounds(1, random) : wholeRound([], random);
    const cut = (game: Game): Game => game.slice(0, 1 + random(game.length));
    return pick([
      round,
      round,
      round,
      () => cut(round()),
      () => [...round(), ...round()],
      () => [...round(), ...cut(round())],
    ], random)();
  }

  function mixed(random: Random): Game {
    if (random(200) === 0) return randomCards(LONGEST_GAME, random);
    return pick([
      () => aimedRounds(1, random),
      () => aimedRounds(2 + random(4), random),
      () => [...aimedRounds(random(3), random), ...pick(unfinished, random)],
      () => randomCards(1 + random(40), random),
    ], random)();
  }

  /** A short round for each way to end, and then games that join and cut those. */
  function ownSamples(): Game[][] {
    const kinds = Map.groupBy(steps, (game) => {
      const [round] = playRounds(game, rules), ending = endingOf(round, rules);
      const isChasing = ending === "higher" && round.ivetTarget! > rules.ivetStandsOn;
      return round.winner && `${ending} ${round.winner} ${isChasing && round.winner === "anna"}`;
    });
    // The last of a length have faces.
    const rounds = [...kinds].flatMap(([kind, games], i) =>
      !kind
        ? []
        : [i % 2 ? games[0] : games.findLast(({ length }) => length <= games[0].length + 1)!]
    );
    const cut = unfinished.findLast(({ length }) => length <= 3)!;
    return [rounds, [cut, rounds.slice(0, 2).flat(), [...rounds.slice(-3).flat(), ...cut]]];
  }

  function suite(random: Random): Record<string, Game[]> {
    const shuffled = (games: Game[]): Game[] => deal(games, games.length, random);
    // Every card in every situation meets each threshold from both sides.
    const some = (all: Game[]): Game[] =>
      all.length > MOST_STEPS ? sample(all, MOST_STEPS, random) : all;
    const [single, general] = changedRules(rules).length > 0
      ? ownSamples()
      : [SINGLE_SAMPLE, GENERAL_SAMPLE];
    const cut = some(unfinished);
    const rounds = (): Game[] => some(steps).map((step) => wholeRound(step, random));
    const allFaces = wholeRound(parseSpanishCards("SCR".repeat(10)), random);
    return {
      "sample-1": single,
      "sample-2": general,
      "single-thresholds": [...single, ...shuffled(rounds()), allFaces],
      "single-random": times(500, () => wholeRound([], random)),
      "all-thresholds": shuffled([
        ...rounds(),
        ...rounds().map((round) => [...round, ...wholeRound([], random)]),
      ]),
      "all-unfinished": [
        ...general,
        ...shuffled([
          ...cut,
          ...cut.map((cards) => [...aimedRounds(1, random), ...cards]),
        ]),
      ],
      "all-random": times(300, () => randomCards(1 + random(100), random)),
      "all-longest": [
        ...times(5, () => randomCards(LONGEST_GAME, random)),
        ...games("S 4 75").map((cards) => times(LONGEST_GAME, (i) => cards[i % cards.length])),
      ],
    };
  }
  return { short, mixed, suite };
}
