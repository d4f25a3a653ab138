// Every game is played by most of the rules, so a group's games are chosen by experiment: they show the
// slips in its own rule, and as few others as they can.

import type { Random } from "@naipe/cards";
import { playRounds, type Rules } from "@naipe/set-i-mig";
import type { Game } from "@naipe/solvers/set-i-mig/read";
import { LONGEST_GAME } from "@naipe/solvers/set-i-mig/validate";
import type { TestGroup } from "@naipe/tutor/exercise/exercise";
import { best, howMany, times } from "@naipe/tutor/exercise/lists";
import type { GameDealer } from "./generate.ts";
import { gameModel } from "./model.ts";
import { gameFacts } from "./phrases/mod.ts";
import { ruleWords } from "./rule_words.ts";
import type { GameSlip } from "./slips.ts";

const CANDIDATES = 500, SHORT_GAME = 8;
const SETS = 5, LEAST_GAMES = 12;
/** What it costs to lean on a slip that another set is free of. It triples for each set that is not. */
const SPARED = 0.02;

interface Candidate {
  game: Game;
  answer: string;
  /** The slips that change its answer. */
  shows: GameSlip[];
}

export function gameGroups(
  rules: Rules,
  slips: GameSlip[],
  dealer: GameDealer,
  random: Random,
): TestGroup<Game>[] {
  const right = gameModel(rules, []);
  const models = slips.filter(({ breaks }) => breaks).map((slip) => ({
    slip,
    model: gameModel(rules, [slip.change]),
  }));
  const games = Map.groupBy(times(CANDIDATES, () => dealer.short(random)), String);
  const longest = Math.max(SHORT_GAME, rules.limit / 2);
  const candidates = [...games.values()].filter(([game]) => game.length <= longest).map(
    ([game]) => {
      const answer = right.meaning([game])!;
      const shows = models.filter(({ model }) => model.meaning([game]) !== answer).map(({ slip }) =>
        slip
      );
      return { game, answer, shows };
    },
  );

  const groups = Object.entries(ruleWords(rules)).flatMap(([id, rule]) => {
    const own = slips.filter(({ breaks }) => breaks === id);
    // Under some house rules a player never goes over, and then nothing tests that rule.
    if (!candidates.some(({ shows }) => own.some((slip) => shows.includes(slip)))) return [];
    const sets = setsFor(candidates, own);
    return { id, rule, weight: 1, sets: sets.map((set) => set.map(({ game }) => [game])) };
  });
  const long = setsFor(candidates, []).map((set) => {
    const rounds = set.flatMap(({ game }) => [...playRounds(game, rules)]).filter(({ winner }) =>
      winner
    )
      .flatMap(({ anna, ivet }) => [...anna, ...ivet]);
    return [1, 0.5].map((
      share,
    ) => [times(Math.floor(share * LONGEST_GAME / rounds.length), () => rounds).flat()]);
  });
  return [...groups, {
    id: "long-games",
    rule: gameFacts.lengthRule(LONGEST_GAME),
    weight: 1,
    sets: long,
  }];
}

/** Each set shows every one of `own`. Later ones keep clear of the slips that fail all the earlier. */
function setsFor(candidates: Candidate[], own: GameSlip[]): Candidate[][] {
  let failAll = new Set(candidates.flatMap(({ shows }) => shows));
  const showing = new Map(
    Array.from(failAll, (slip) => [slip, candidates.filter(({ shows }) => shows.includes(slip))]),
  );
  const earlier: Set<GameSlip>[] = [];
  return times(SETS, () => {
    const set: Candidate[] = [], leansOn = new Set<GameSlip>();
    const prices = new Map(
      showing.keys().map((slip) => [
        slip,
        failAll.has(slip) ? 1 : SPARED * 3 ** howMany(earlier, (each) => each.has(slip)),
      ]),
    );
    const costs = new Map(
      candidates.map((
        each,
      ) => [each, each.shows.reduce((sum, slip) => sum + prices.get(slip)!, 0)]),
    );
    function leanOn(slips: GameSlip[]): void {
      for (const slip of slips.filter((each) => !leansOn.has(each))) {
        leansOn.add(slip);
        const price = prices.get(slip)!;
        for (const each of showing.get(slip) ?? []) costs.set(each, costs.get(each)! - price);
      }
    }
    function addCheapest(apt: Candidate[]): void {
      const cheapest = best(apt.filter((each) => !set.includes(each)), (each) => -costs.get(each)!);
      if (cheapest) set.push(cheapest);
      leanOn(cheapest?.shows ?? []);
    }
    leanOn(own);
    for (const slip of own) {
      if (!set.some(({ shows }) => shows.includes(slip))) {
        addCheapest(showing.get(slip) ?? []);
      }
    }
    // The rest go to whichever answers are the rarer.
    for (let count = Math.max(LEAST_GAMES - set.length, set.length / 2); count > 0; count--) {
      const commonest = best(
        [...Map.groupBy(set, ({ answer }) => answer).values()],
        ({ length }) => length,
      );
      addCheapest(candidates.filter(({ answer }) => answer !== commonest?.[0].answer));
    }
    failAll = new Set([...failAll].filter((slip) => leansOn.has(slip)));
    earlier.push(leansOn);
    return set;
  });
}
