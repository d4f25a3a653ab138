// Turns the dials of a player, one at a time, until it answers as the program does.

import {
  bearsOut,
  best,
  type Diagnosis,
  type Finding,
  howMany,
  type Lab,
} from "@naipe/exercise/diagnosis";
import { type Fact, joined } from "@naipe/language/facts";
import { type HalfPoints, halfPoints, playRounds, type Round, SET_I_MIG } from "@naipe/set-i-mig";
import { randomCards, shortGames } from "./generate.ts";
import { type Ending, endingOf, faces, type Play, player, RIGHT } from "./misplay.ts";
import { mistakes } from "./mistakes.ts";
import { gameFacts } from "./phrases/mod.ts";
import type { Game } from "./read.ts";
import { simpler } from "./shrink.ts";
import { type Misplay, SLIPS } from "./slips.ts";
import { LONGEST_GAME } from "./validate.ts";

const MOST_SLIPS = 4;

interface Answered {
  game: Game;
  said: string;
}

const playing = (slips: Pick<Misplay, "change">[]): (game: Game) => string =>
  player(Object.assign({}, ...slips.map(({ change }) => change)));
const right = playing([]);
const isWrong = ({ game, said }: Answered): boolean => said !== right(game);
const gist = (answer: string): string => answer.match(/(?<!\d)-?\d+/g)?.join(" ") ?? "";

/** Each rule, with the dials that break it, and one setting that shows which games test it. */
const RULES: [Fact, RegExp, Partial<Play>][] = [
  [gameFacts.worthRule(), /^worth/, faces(2)],
  [gameFacts.annaRule(), /^annaStandsOn/, { annaStandsOn: 13 }],
  [gameFacts.ivetRule(), /^ivet(StandsOn|NeedsEither)/, { ivetStandsOn: 11 }],
  [gameFacts.leastRule(), /^hid/, { hiddenCard: "seen" }],
  [gameFacts.overRule(), /Limit|Over|PlaysOn/, { annaLimit: 14, ivetLimit: 16 }],
  [gameFacts.higherRule(), /Higher/, { annaHigher: "ivet", ivetHigher: "anna" }],
  [gameFacts.endingRule(gameFacts.ending("tie"), RIGHT.tie), /^tie/, { tie: "anna" }],
  [gameFacts.unfinishedRule(), /^cut/, { cutInAnnas: "anna", cutInIvets: "anna" }],
  [gameFacts.roundsRule(), /Round|skips|StartsAt|Holds/, { firstRoundOnly: true }],
];

export const diagnosis: Diagnosis<Game> = {
  answerFinder: () => (line) => /-?\d+\D+\d+(?=\D*$)/.exec(line)?.[0],
  gist,
  independent: true,
  examine: async (lab) => [...await wording(lab), ...await examine(lab)],
  rules: RULES.map(([rule]) => rule),
  marks,
  mistakes,
};

async function wording(lab: Lab<Game>): Promise<Finding<Game>[]> {
  const games = shortGames(lab.random, 20), answers = await lab.ask(games);
  const odd = answers.filter((answer) => answer.replace(/\s+/, " ") !== gist(answer));
  if (!bearsOut(odd.length, answers.length)) return [];
  const does = gameFacts.wordsScore(odd[0], gist(odd[0]));
  return [{
    kind: "format",
    does,
    rule: gameFacts.spaceRule(),
    wrong: odd.length,
    tried: answers.length,
    examples: [games.slice(0, 1)],
  }];
}

async function listen(lab: Lab<Game>, games: Game[]): Promise<Answered[]> {
  return (await lab.ask(games)).slice(0, games.length).flatMap((answer, i) =>
    answer ? [{ game: games[i], said: gist(answer) }] : []
  );
}

function firstGames({ random, suspects }: Lab<Game>): Game[] {
  return [...shortGames(random, 900), ...suspects.flat().filter(({ length }) => length < 60)];
}

/** A rule is right if no slip is about it, and its games go as the other slips foretell. */
async function marks(lab: Lab<Game>): Promise<boolean[]> {
  const seen = await listen(lab, firstGames(lab)), slips = fit(seen), foretold = playing(slips);
  const turned = slips.flatMap(({ change }) => Object.keys(change));
  return RULES.map(([, dials, change]) => {
    const broken = playing([...slips, { change }]);
    const telling = seen.filter(({ game }) => broken(game) !== foretold(game));
    return !turned.some((dial) => dials.test(dial)) && telling.length > 0 &&
      telling.every(({ game, said }) => said === foretold(game));
  });
}

async function examine(lab: Lab<Game>): Promise<Finding<Game>[]> {
  const seen = await listen(lab, firstGames(lab)),
    fresh = await listen(lab, shortGames(lab.random, 4000));
  const slips = fit(seen);
  const found = slips.flatMap((slip) => confirmed(slip, slips, fresh));
  if (found.length > 0) return found;
  if (fresh.some(isWrong)) return whatIsSure(fresh);

  const longest = await listen(
    lab,
    Array.from({ length: 8 }, () => randomCards(LONGEST_GAME, lab.random)),
  );
  const examples = longest.filter(isWrong).map(({ game }) => [game]);
  const claim = {
    kind: "rule",
    does: gameFacts.failsLongGames(),
    rule: gameFacts.lengthRule(LONGEST_GAME),
  } as const;
  return examples.length < 3
    ? []
    : [{ ...claim, wrong: examples.length, tried: longest.length, examples }];
}

/** Adds the slip that explains the most answers, and drops any that a later one makes needless. */
function fit(seen: Answered[]): Misplay[] {
  const explained = (slips: Misplay[]): number => {
    const play = playing(slips);
    return howMany(seen, ({ game, said }) => play(game) === said);
  };
  let slips: Misplay[] = [];
  for (let step = 0; step < MOST_SLIPS && explained(slips) < seen.length; step++) {
    const next = [...slips, best(SLIPS, (slip) => explained([...slips, slip]))!];
    if (explained(next) <= explained(slips)) break;
    slips = next;
    for (const slip of next) {
      const others = slips.filter((other) => other !== slip);
      if (explained(others) >= explained(slips)) slips = others;
    }
  }
  // Dials that fit only roughly would teach a wrong lesson.
  const unexplained = seen.length - explained(slips);
  return unexplained <= 0.1 * howMany(seen, isWrong) ? slips : [];
}

function confirmed(slip: Misplay, all: Misplay[], fresh: Answered[]): Finding<Game>[] {
  const [whole, without, alone] = [all, all.filter((other) => other !== slip), [slip]].map(playing);
  const tells = (game: Game): boolean =>
    whole(game) !== without(game) && whole(game) !== right(game);
  const tried = fresh.filter(({ game }) => tells(game));
  const wrong = tried.filter(({ game, said }) => said === whole(game));
  if (!bearsOut(wrong.length, tried.length)) return [];
  const shown =
    best(wrong, ({ game }) => 100 * Number(alone(game) === whole(game)) - game.length)!.game;
  let smallest = shown;
  for (
    let next: Game | undefined = shown;
    next;
    next = simpler(next).find((game) => tells(game) && alone(game) === whole(game))
  ) smallest = next;
  return [{
    kind: slip.kind,
    does: slip.does,
    rule: slip.rule,
    wrong: wrong.length,
    tried: tried.length,
    examples: [[smallest], [shown]],
  }];
}

/** The rarest thing that happens in every wrong round, if it is rare enough to point somewhere. */
function sharedTrait(
  rounds: Answered[],
): { words: Fact; rule: Fact; games: Answered[] } | undefined {
  const played = new Map(rounds.map((each) => [each, playRounds(each.game).next().value as Round]));
  const reaches = (cards: Game, total: HalfPoints): boolean =>
    cards.some((card) => (total -= halfPoints(card)) === 0);
  const traits = [
    ...(["anna", "ivet"] as const).flatMap((who) =>
      Array.from({ length: SET_I_MIG.limit + 1 }, (_, i) => ({
        words: gameFacts.reaches(who, i + 1),
        rule: gameFacts[`${who}Rule`](),
        holds: (round: Round) => reaches(round[who], i + 1),
      }))
    ),
    ...[true, false].map((more) => ({
      words: gameFacts.showsMore(more),
      rule: gameFacts.ivetRule(),
      holds: ({ annaAtLeast }: Round) =>
        Math.sign(annaAtLeast! - SET_I_MIG.ivetStandsOn) === (more ? 1 : -1),
    })),
  ].map(({ holds, ...trait }) => ({
    ...trait,
    games: rounds.filter((each) => holds(played.get(each)!)),
  }));
  const wrong = howMany(rounds, isWrong);
  const apt = traits.filter(({ games }) =>
    wrong >= 5 && howMany(games, isWrong) === wrong && games.length < 0.6 * rounds.length
  );
  return best(apt, ({ games }) => -games.length);
}

/** Where no dials fit: the simplest kind of game in which the program is wrong. */
function whatIsSure(fresh: Answered[]): Finding<Game>[] {
  const finding = (
    games: Answered[],
    claim: Pick<Finding, "kind" | "does" | "rule" | "vague">,
  ): Finding<Game>[] => {
    const wrong = games.filter(isWrong).sort((a, b) => a.game.length - b.game.length);
    return wrong.length < 3 ? [] : [{
      ...claim,
      wrong: wrong.length,
      tried: games.length,
      examples: wrong.slice(0, 3).map(({ game }) => [game]),
    }];
  };
  const { whole = [], cut = [], several = [] } = Object.groupBy(fresh, ({ game }) => {
    const [first, second] = playRounds(game);
    return second ? "several" : first.winner ? "whole" : "cut";
  });
  const ending = ({ game }: Answered): Ending => {
    const [{ annaTotal, ivetTotal }] = playRounds(game);
    return endingOf(annaTotal, ivetTotal);
  };
  const endings = [...new Set(whole.filter(isWrong).map(ending))];
  const vague = endings.length > 2;
  const trait = vague ? sharedTrait([...whole, ...cut]) : undefined;
  if (trait) {
    return finding(trait.games, {
      kind: "rule",
      does: gameFacts.failsRounds([trait.words]),
      rule: trait.rule,
    });
  }
  return [
    ...finding(whole.filter((each) => endings.includes(ending(each))), {
      kind: "rule",
      does: vague
        ? gameFacts.failsSingleRounds()
        : gameFacts.failsRounds(endings.map((each) => gameFacts.ending(each))),
      rule: vague || endings.length === 0
        ? joined`${gameFacts.annaRule()}; ${gameFacts.ivetRule()}`
        : gameFacts.endingRule(gameFacts.ending(endings[0]), RIGHT[endings[0]]),
      vague,
    }),
    ...finding(cut, {
      kind: "rule",
      does: gameFacts.failsRounds([gameFacts.cutShort()]),
      rule: gameFacts.unfinishedRule(),
    }),
    ...finding(several, {
      kind: "carry-over",
      does: gameFacts.failsLaterRounds(),
      rule: gameFacts.roundsRule(),
    }),
  ].slice(0, 1);
}
