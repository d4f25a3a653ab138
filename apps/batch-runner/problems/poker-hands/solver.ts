import { rankName, rankOf } from "@naipe/cards";
import { evaluator, type Rules } from "@naipe/poker-rules";
import type { Solver } from "../../problem.ts";
import type { AnswerBuffer } from "../../streaming/answer_buffer.ts";
import { errorAt, type Line, orInputError } from "../../streaming/line.ts";
import type { LineReader } from "../../streaming/line_reader.ts";
import { lineSolver } from "../../streaming/line_solver.ts";
import { counted } from "../../text.ts";
import { isOneRank, pack, repeatsACard, scoreHands } from "../poker/packed_hand.ts";
import { duelAnswer } from "./answer.ts";
import { readCleanDuel } from "./clean_duel.ts";
import { type Duel, formatDuel, PLAYERS, scanDuel } from "./duel.ts";
import { explainDuel } from "./explain.ts";
import { prebuiltAnswers } from "./prebuilt_answers.ts";

/** The shortcut takes so many duels through each of its steps. V8 optimizes small loops best. */
const GROUP = 128;

export function duelSolver(rules: Rules, brief: boolean): Solver {
  const { five } = evaluator(rules);
  const writeAnswers = prebuiltAnswers(rules, brief);
  const hands = new Int32Array(2 * GROUP);
  const scores = new Int32Array(2 * GROUP);
  /** Where each duel of the group starts in the input, and then where the last one ends. */
  const starts = new Int32Array(GROUP + 1);
  const repeats = { count: 0, firstLine: 0 };

  function read({ bytes, view, at, end }: LineReader): number {
    let count = 0;
    starts[0] = at;
    while (count < GROUP && at < end) {
      at = readCleanDuel(bytes, view, at, hands, 2 * count);
      if (at < 0) break;
      starts[++count] = at;
    }
    return count;
  }

  /** Notes the duels that repeat a card. Returns how many come before the first with no answer. */
  function answerable(count: number, firstLine: number): number {
    for (let i = 0; i < count; i++) {
      if (!repeatsACard(hands[2 * i], hands[2 * i + 1])) continue;
      if (isOneRank(hands[2 * i]) || isOneRank(hands[2 * i + 1])) return i;
      repeats.count++;
      repeats.firstLine ||= firstLine + i;
    }
    return count;
  }

  function shortcut(input: LineReader, answers: AnswerBuffer): void {
    for (let count = GROUP; count === GROUP;) {
      count = answerable(read(input), input.line);
      scoreHands(five, hands, scores, 2 * count);
      writeAnswers(scores, count, answers);
      input.at = starts[count];
      input.line += count;
    }
  }

  function answer(duel: Duel, line: Line, answers: AnswerBuffer): void {
    hands.set(duel.hands.map(pack));
    scoreHands(five, hands, scores, 2 * answerable(1, line.number));
    answers.add(duelAnswer(duel.names ?? PLAYERS, scores[0], scores[1], rules, brief));
  }

  return {
    ...lineSolver<Duel>({
      scan(line) {
        const duel = orInputError(() => answerableDuel(line));
        return duel ? [duel] : [];
      },
      answer,
      shortcut,
      text: formatDuel,
      explain: (duel) => explainDuel(duel, rules),
    }),
    warning: () =>
      repeats.count === 0
        ? undefined
        : `a card is repeated in ${counted(repeats.count, "duel")}, first on line ` +
          `${repeats.firstLine}; one deck cannot deal that, but the hands are ranked as they stand`,
  };
}

function answerableDuel(line: Line): Duel | undefined {
  const duel = scanDuel(line);
  const hand = duel?.hands.find((hand) => isOneRank(pack(hand)));
  if (!hand) return duel;
  const rank = rankName(rankOf(hand[0]));
  throw errorAt(line, 0, `five cards of one rank (${rank}) have no category in poker-hands`);
}
