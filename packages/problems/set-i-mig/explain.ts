import { formatSpanishCards } from "@naipe/cards/core";
import { type Fact, joined } from "@naipe/language/facts";
import type { Step } from "@naipe/language/steps";
import { capitalised } from "@naipe/language/text";
import { type HalfPoints, type Player, type Round, SET_I_MIG } from "@naipe/set-i-mig";
import { roundsOf } from "./answer.ts";
import { gameFacts } from "./phrases/mod.ts";

const { limit, annaStandsOn, ivetStandsOn } = SET_I_MIG;

export function* explainGame(game: string): Generator<Step> {
  const score = { anna: 0, ivet: 0 };
  let number = 0;
  for (const round of roundsOf(game)) {
    if (round.winner) score[round.winner]++;
    yield gameFacts.round(++number, outcome(round));
    yield turnStep(round, "anna", annaStandsOn);
    if (round.ivetTarget === undefined) continue;
    const aim = round.ivetTarget > ivetStandsOn
      ? gameFacts.mustReachThat()
      : gameFacts.mustReachOwn(ivetStandsOn);
    yield joined`  ${gameFacts.ivetSees(round.anna.slice(1), round.annaAtLeast!)}; ${aim}`;
    yield turnStep(round, "ivet", round.ivetTarget);
  }
  yield gameFacts.score(score.anna, score.ivet);
}

function turnStep(round: Round, player: Player, target: HalfPoints): Step {
  const cards = [...formatSpanishCards(round[player])], note = turn(round, player, target);
  const ended = round[`${player}Total`] >= target;
  return {
    ...joined`  ${note}`,
    rows: [{ name: capitalised(player), cards, marked: ended ? [cards.length - 1] : [], note }],
  };
}

function turn(round: Round, player: Player, target: HalfPoints): Fact {
  const cards = round[player], total = round[`${player}Total`];
  if (cards.length === 0) return gameFacts.noCardLeft(player);
  if (total > limit) return gameFacts.over(player, cards, limit);
  return gameFacts[total >= target ? "stands" : "short"](player, cards, target);
}

function outcome({ winner, annaTotal, ivetTotal }: Round): Fact {
  if (!winner) return gameFacts.unfinished();
  if (annaTotal > limit) return gameFacts.annaWentOver();
  if (ivetTotal > limit) return gameFacts.ivetWentOver();
  if (annaTotal === ivetTotal) return gameFacts.tie(annaTotal);
  return gameFacts.higher(winner, Math.max(annaTotal, ivetTotal), Math.min(annaTotal, ivetTotal));
}
