import { type Card, deal, deck, type Random } from "@naipe/cards";
import type { Rules } from "@naipe/poker-rules";
import type { Bench } from "../../bench.ts";
import { textReader } from "../../streaming/solve.ts";
import type { LineReader } from "../../streaming/line_reader.ts";
import { filledLines, withoutReason } from "../../text.ts";
import { aimedPairs, dealPairs, mixedPairs } from "../poker/aims.ts";
import { ladder, type Shape } from "../poker/ladder.ts";
import { WINS } from "./answer.ts";
import { type Duel, formatDuel, PLAYERS, scanDuel } from "./duel.ts";
import { mistakes } from "./mistakes.ts";
import { violations } from "./violations.ts";

const STATEMENT_SAMPLE = `Black: 2H 3D 5S 9C KD  White: 2C 3H 4S 8C AH
Black: 2H 4S 4C 2D 4H  White: 2S 8S AS QS 3S
Black: 2H 3D 5S 9C KD  White: 2C 3H 4S 8C KH
Black: 2H 3D 5S 9C KD  White: 2D 3H 5C 9S KH`;

const NEXT_ANSWER = /\s(?=(?:(?:Black|White)\s+wins|Tie)\.)/gi;

export function bench(solverRules: Rules, brief: boolean): Bench<Duel> {
  const rules = { ...solverRules, decks: 1 };
  const shoe = deck();
  const duel = (hands: Card[][]): Duel => ({ names: PLAYERS, hands });
  function randomHands(random: Random): Card[][] {
    const cards = deal(shoe, 10, random);
    return [cards.slice(0, 5), cards.slice(5)];
  }

  return {
    size: { least: 1, most: Infinity, noun: "duel" },
    violations,
    items,
    *lines(duels) {
      for (const duel of duels) yield formatDuel(duel);
    },
    *generate(random, count) {
      const pairs = mixedPairs(ladder(rules), rules, random, () => randomHands(random));
      while (count-- > 0) yield duel(pairs.next().value);
    },
    suite(random) {
      const shapes = ladder(rules);
      const neighbours = dealPairs(
        shapes.slice(1).map((shape, i): [Shape, Shape] => [shapes[i], shape]),
        rules,
        random,
      );
      const tests = {
        ...aimedPairs(shapes, rules, random),
        "neighbours-1": neighbours.slice(0, neighbours.length / 2),
        "neighbours-2": neighbours.slice(neighbours.length / 2),
        "random": Array.from({ length: 1000 }, () => randomHands(random)),
      };
      return {
        sample: items(textReader(STATEMENT_SAMPLE)),
        ...Object.fromEntries(
          Object.entries(tests).map(([name, pairs]) => [name, pairs.map(duel)]),
        ),
      };
    },
    demanded: brief ? undefined : demanded,
    mistakes: mistakes(rules, brief),
  };
}

function items(input: LineReader): Duel[] {
  return Array.from(input.lines(), (line) => scanDuel(line)!);
}

/** The statement words only high card and full house. After any other winner, all is free. */
function demanded(expected: string, got: string): string {
  const ours = filledLines(expected), lines = filledLines(got);
  // Where line ends are missing, a reason stops at the next answer.
  const theirs = lines.length < ours.length ? filledLines(got.replace(NEXT_ANSWER, "\n")) : lines;
  return ours.map((answer, i) => {
    const winner = withoutReason(answer, WINS);
    if (winner === answer || / with (high card|full house):/.test(answer)) return `${answer}\n`;
    const said = /^\s*(\w+)\s+wins\.(.*)/is.exec(theirs[i] ?? "");
    return `${
      said && winner.toLowerCase().startsWith(said[1].toLowerCase()) ? winner + said[2] : answer
    }\n`;
  }).join("");
}
