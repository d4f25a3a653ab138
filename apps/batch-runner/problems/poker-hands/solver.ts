import { type Card, rankName, rankOf } from "@naipe/cards";
import { evaluator, type Rules } from "@naipe/poker-rules";
import type { Solver } from "../../problem.ts";
import type { AnswerBuffer } from "../../streaming/answer_buffer.ts";
import { errorAt, type Line, orInputError } from "../../streaming/line.ts";
import { afterLineEnd, type LineReader, SPACE } from "../../streaming/line_reader.ts";
import { lineSolver } from "../../streaming/line_solver.ts";
import { counted } from "../../text.ts";
import { readCleanHand } from "../poker/clean_hand.ts";
import { duelAnswer } from "./answer.ts";
import { LONGEST_ANSWER, PrebuiltAnswers } from "./prebuilt_answers.ts";
import { type Duel, formatDuel, PLAYERS, scanDuel } from "./duel.ts";
import { explainDuel } from "./explain.ts";

const SHORTEST_LINE = 30;

// The labels as little-endian numbers: four bytes, then three. A set bit 5 makes a letter small.
const SMALL = 0x20202020;
const [BLAC, K_COLON, WHIT, E_COLON] = ["blac", "k: ", "whit", "e: "].map((text) =>
  [...text].reduceRight((word, letter) => word << 8 | letter.charCodeAt(0), 0)
);

export function duelSolver(rules: Rules, brief: boolean): Solver {
  const { five } = evaluator(rules);
  const prebuilt = new PrebuiltAnswers(rules, brief);
  const cards = new Uint8Array(10);
  /** The last line on which each card was seen. */
  const seenOn = new Float64Array(52);
  const repeats = { count: 0, firstLine: 0 };

  function repeatsACard(line: number): boolean {
    let repeated = false;
    for (let i = 0; i < 10; i++) {
      if (seenOn[cards[i]] === line) repeated = true;
      seenOn[cards[i]] = line;
    }
    return repeated;
  }

  function noteRepeat(line: number): void {
    repeats.count++;
    repeats.firstLine ||= line;
  }

  const score = (i: number): number =>
    five(cards[i], cards[i + 1], cards[i + 2], cards[i + 3], cards[i + 4]);

  function shortcut(input: LineReader, answers: AnswerBuffer): void {
    const { bytes, view, end } = input;
    let { at, line } = input;
    answers.reserve(Math.ceil((end - at) / SHORTEST_LINE) * LONGEST_ANSWER);
    let { length } = answers;
    const out = answers.view;
    for (; at < end; line++) {
      const next = readCleanDuel(bytes, view, at, cards);
      if (next < 0) break;
      if (repeatsACard(line)) {
        if (isOneRank(cards.subarray(0, 5)) || isOneRank(cards.subarray(5))) break;
        noteRepeat(line);
      }
      length = prebuilt.write(out, length, score(0), score(5));
      at = next;
    }
    answers.length = length;
    answers.count += line - input.line;
    input.at = at;
    input.line = line;
  }

  function answer({ names = PLAYERS, hands }: Duel, line: Line, answers: AnswerBuffer): void {
    cards.set(hands[0]);
    cards.set(hands[1], 5);
    if (repeatsACard(line.number)) noteRepeat(line.number);
    answers.add(duelAnswer(names, score(0), score(5), rules, brief));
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
  const hand = duel?.hands.find(isOneRank);
  if (!hand) return duel;
  const rank = rankName(rankOf(hand[0]));
  throw errorAt(line, 0, `five cards of one rank (${rank}) have no category in poker-hands`);
}

function isOneRank(hand: ArrayLike<Card>): boolean {
  for (let i = 1; i < 5; i++) {
    if (rankOf(hand[i]) !== rankOf(hand[0])) return false;
  }
  return true;
}

/** Reads the statement's layout, or ten bare cards. Returns where the next line starts, or -1. */
function readCleanDuel(bytes: Uint8Array, view: DataView, at: number, cards: Uint8Array): number {
  const labelled = isLabel(view, at, BLAC, K_COLON);
  at = readCleanHand(view, labelled ? at + 7 : at, cards, 0);
  if (at < 0 || bytes[at] !== SPACE) return -1;
  while (bytes[at] === SPACE) at++;
  if (labelled && !isLabel(view, at, WHIT, E_COLON)) return -1;
  at = readCleanHand(view, labelled ? at + 7 : at, cards, 5);
  if (at < 0) return -1;
  while (bytes[at] === SPACE) at++;
  return afterLineEnd(bytes, at);
}

function isLabel(view: DataView, at: number, start: number, rest: number): boolean {
  return (view.getInt32(at, true) | SMALL) === start &&
    (view.getInt32(at + 4, true) & 0xffffff | 0x20) === rest;
}
