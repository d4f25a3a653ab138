import { formatSpanishCards } from "@naipe/cards/core";
import { type Fact, joined } from "@naipe/language/facts";
import type { Step } from "@naipe/language/steps";
import { capitalised } from "@naipe/language/text";
import type { HalfPoints, Player, Round, Rules } from "@naipe/set-i-mig";
import { roundsOf } from "./answer.ts";
import { aimOf } from "./phrases/aim.ts";
import { gameFacts } from "./phrases/mod.ts";
import { drawn } from "./phrases/points.ts";

export function* explainGame(game: string, rules: Rules): Generator<Step> {
  const { annaStandsOn, ivetStandsOn } = rules;
  const score = { anna: 0, ivet: 0 };
  let number = 0;
  for (const round of roundsOf(game, rules)) {
    if (round.winner) score[round.winner]++;
    yield gameFacts.round(++number, outcome(round, rules));
    yield turnStep(round, "anna", annaStandsOn, rules);
    if (round.ivetTarget === undefined) continue;
    const aim = round.ivetTarget > ivetStandsOn
      ? gameFacts.mustReachThat()
      : gameFacts.mustReachOwn(ivetStandsOn);
    yield joined`  ${
      gameFacts.ivetSees(round.anna.slice(1), round.annaAtLeast!, aimOf(rules))
    }; ${aim}`;
    yield turnStep(round, "ivet", round.ivetTarget, rules);
  }
  yield gameFacts.score(score.anna, score.ivet);
}

function turnStep(round: Round, player: Player, target: HalfPoints, rules: Rules): Step {
  const cards = [...formatSpanishCards(round[player])], note = turn(round, player, target, rules);
  const ended = round[`${player}Total`] >= Math.min(target, rules.limit + 1);
  return {
    ...joined`  ${note}`,
    rows: [{ name: capitalised(player), cards, marked: ended ? [cards.length - 1] : [], note }],
  };
}

function turn(round: Round, player: Player, target: HalfPoints, rules: Rules): Fact {
  const cards = round[player], total = round[`${player}Total`];
  if (cards.length === 0) return gameFacts.noCardLeft(player);
  const draws = drawn(cards, rules);
  if (total > rules.limit) return gameFacts.over(player, draws, rules.limit);
  return gameFacts[total >= target ? "stands" : "short"](player, draws, target);
}

function outcome({ winner, annaTotal, ivetTotal }: Round, { limit }: Rules): Fact {
  if (!winner) return gameFacts.unfinished();
  if (annaTotal > limit) return gameFacts.annaWentOver();
  if (ivetTotal > limit) return gameFacts.ivetWentOver();
  if (annaTotal === ivetTotal) return gameFacts.tie(winner, annaTotal);
  return gameFacts.higher(winner, Math.max(annaTotal, ivetTotal), Math.min(annaTotal, ivetTotal));
}
