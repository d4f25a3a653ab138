// What diagnosis needs beside the slips: games close to a given one, and ways to tell games apart.

import { pick, type Random, SPANISH_CARDS } from "@naipe/cards";
import type { Fact } from "@naipe/language/facts";
import { playRounds, type Round, type Rules } from "@naipe/set-i-mig";
import type { Game } from "@naipe/solvers/set-i-mig/read";
import type { Symmetry, Trait } from "@naipe/tutor/exercise/catalogue";
import { type Ending, endingOf } from "./model.ts";
import { gameFacts } from "./phrases/mod.ts";

const ENDINGS: Ending[] = ["annaOver", "ivetOver", "tie", "higher", "annaCut", "ivetCut"];

export function nearbyGame(game: Game, random: Random): Game {
  const place = random(game.length), card = pick(SPANISH_CARDS, random);
  return pick([
    game.with(place, card),
    game.with(place, card),
    game.toSpliced(place, 0, card),
    game.length > 1 ? game.toSpliced(place, 1) : [card],
    [...game, card],
  ], random);
}

export function gameTraits(rules: Rules): Trait<Game>[] {
  const ofRound = (when: Fact, holds: (round: Round) => boolean): Trait<Game> => ({
    when,
    holds: ([game]) => playRounds(game, rules).some(holds),
  });
  const ending = (words: Parameters<typeof gameFacts.ending>[0], ...some: Ending[]): Trait<Game> =>
    ofRound(gameFacts.ending(words), (round) => some.includes(endingOf(round, rules)));
  return [
    ...ENDINGS.map((each) => ending(each, each)),
    ending("cut", "annaCut", "ivetCut"),
    ofRound(gameFacts.ivetPlays(), ({ ivetTarget }) => ivetTarget !== undefined),
    {
      when: gameFacts.severalRounds(),
      holds: ([game]) => playRounds(game, rules).drop(1).some(Boolean),
    },
    {
      when: gameFacts.endsWithRound(),
      holds: ([game]) => playRounds(game, rules).every(({ winner }) => winner),
    },
    ...[1000, 100, 10].map((length): Trait<Game> => ({
      when: gameFacts.longerThan(length),
      holds: ([game]) => game.length >= length,
    })),
    ...[...SPANISH_CARDS.map((card) => [card]), SPANISH_CARDS.slice(7)].map((
      cards,
    ): Trait<Game> => ({
      when: gameFacts.holds(cards),
      holds: ([game]) => game.some((card) => cards.includes(card)),
    })),
  ];
}

export function roundsApart(rules: Rules): Symmetry<Game> {
  return {
    kind: "carry-over",
    does: gameFacts.roundsAffectEachOther(),
    rule: gameFacts.roundsRule(),
    blames: ["rounds"],
    variants: ([game]) =>
      Array.from(playRounds(game, rules), ({ anna, ivet }) => [[...anna, ...ivet]]),
    share: 0.95,
  };
}
