import { formatSpanishCards, type SpanishCard } from "@naipe/cards";
import { counted, indent } from "@naipe/language/text";
import { type HalfPoints, halfPoints, playRounds, type Round, SET_I_MIG } from "@naipe/set-i-mig";
import type { Game } from "./read.ts";

const { limit, annaStandsOn, ivetStandsOn } = SET_I_MIG;

function points(total: HalfPoints): string {
  return total % 2 === 0 ? `${total / 2}` : `${Math.floor(total / 2) || ""}½`;
}

function letters(cards: SpanishCard[]): string {
  return [...formatSpanishCards(cards)].join(" ");
}

export function* explainGame(game: Game): Generator<string> {
  const score = { anna: 0, ivet: 0 };
  let number = 0;
  for (const round of playRounds(game)) {
    if (round.winner) score[round.winner]++;
    yield `Round ${++number}: ${outcome(round)}`;
    yield indent(`Anna ${turn(round.anna, annaStandsOn)}`);
    if (round.ivetTarget === undefined) continue;
    const seen = round.anna.length > 1 ? letters(round.anna.slice(1)) : "no card";
    yield indent(
      `Ivet sees ${seen} of Anna's, so Anna has at least ${points(round.annaAtLeast!)}; ` +
        (round.ivetTarget > ivetStandsOn
          ? "Ivet must reach that."
          : `Ivet must reach her own minimum, ${points(ivetStandsOn)}.`),
    );
    yield indent(`Ivet ${turn(round.ivet, round.ivetTarget)}`);
  }
  yield `Anna wins ${counted(score.anna, "round")} and Ivet ${score.ivet}.`;
}

function turn(cards: SpanishCard[], target: HalfPoints): string {
  if (cards.length === 0) return "must draw, but no card is left.";
  let total = 0;
  const totals = cards.map((card) => points(total += halfPoints(card)));
  const draws = `draws ${letters(cards)}${cards.length > 1 ? ` (${totals.join(", ")})` : ""}`;
  if (total > limit) return `${draws} and goes over ${points(limit)}.`;
  if (total >= target) return `${draws} and stands, as she has ${points(target)} or more.`;
  return `${draws} and is short of ${points(target)}, but no card is left.`;
}

function outcome({ winner, annaTotal, ivetTotal }: Round): string {
  if (!winner) return "unfinished, so it does not count";
  if (annaTotal > limit) return "Ivet wins without playing";
  if (ivetTotal > limit) return "Anna wins, as Ivet goes over";
  if (annaTotal === ivetTotal) return `Ivet wins, as ties are hers: both have ${points(annaTotal)}`;
  const [name, high, low] = winner === "anna"
    ? ["Anna", annaTotal, ivetTotal]
    : ["Ivet", ivetTotal, annaTotal];
  return `${name} wins, ${points(high)} against ${points(low)}`;
}
