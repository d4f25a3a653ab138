import { POKER_RACE, type Rules } from "@naipe/poker-rules/hands";
import { AnswerBuffer } from "@naipe/streaming/answer_buffer";
import { InputError } from "@naipe/streaming/input_error";
import { errorAt, type Line, orInputError } from "@naipe/streaming/line";
import type { LineReader } from "@naipe/streaming/line_reader";
import type { Batch, Fault, Solver } from "@naipe/streaming/solver";
import type { Problem, ProblemOptions } from "../contract/problem.ts";
import { raceBatches } from "./answer.ts";
import { spellCardsFrom } from "./fast/clean_hand.ts";
import { readCleanRunners } from "./fast/clean_runners.ts";
import { Race } from "./fast/race.ts";
import { BYTES, DICTIONARY, type NameOrder } from "./name_order.ts";
import { raceFacts } from "./phrases/mod.ts";
import { miscount, scanRaceLine } from "./read.ts";

const MOST_RUNNERS = 20_000_000;

export interface RaceProblem extends Problem {
  rules: Rules;
  nameOrder: NameOrder;
}

export function problem({ names }: ProblemOptions, changes?: Partial<Rules>): RaceProblem {
  const rules = changes ? Object.freeze({ ...POKER_RACE, ...changes }) : POKER_RACE;
  const nameOrder = names === "bytes" ? BYTES : DICTIONARY;
  return {
    rules,
    nameOrder,
    solver: () => raceSolver(rules, nameOrder),
    async validator() {
      const { violations } = await import("./validate.ts");
      return (input) => violations(input, rules.lowestRank);
    },
  };
}

function raceSolver(rules: Rules, nameOrder: NameOrder): Solver {
  const answers = new AnswerBuffer();
  let race: Race | undefined;
  /** The lines since the race's count that are, or should have been, runners. */
  let runnerLines = 0;
  let answered = false;

  function* take(line: Line, input: LineReader): Generator<Batch | Fault> {
    const scanned = orInputError(() => scanRaceLine(line, rules.lowestRank));
    if (scanned === undefined) return;
    if (typeof scanned === "number") {
      yield* finish(input);
      race = startRace(scanned, line);
      runnerLines = 0;
      answered = false;
      return;
    }
    if (scanned instanceof InputError && runnerLines === race?.announced) yield* answer();
    const expected = ++runnerLines <= (race?.announced ?? Infinity);
    if (scanned instanceof InputError) {
      yield { error: scanned, lostAnswers: expected ? 1 : 0 };
    } else if (!race) {
      const cause = raceFacts.noCountBefore(line.text.trim());
      yield { error: errorAt(line, 0, cause), lostAnswers: 1 };
    } else if (expected) {
      race.addRunner(scanned.name, scanned.cards, line.number);
    }
  }

  function* answer(): Generator<Batch> {
    if (!race || answered) return;
    answered = true;
    const partial = race.size < runnerLines;
    for (const batch of raceBatches(race, rules, nameOrder, answers)) yield { ...batch, partial };
  }

  function* drain(input: LineReader): Generator<Batch | Fault> {
    while (input.at < input.end) {
      spellCardsFrom(rules.lowestRank);
      if (race) runnerLines += readCleanRunners(input, race, race.announced - runnerLines);
      if (input.at < input.end) yield* take(input.next(), input);
    }
    // A file can be read on, in case the count was too low. A terminal or a pipe cannot wait.
    if (!input.source.size && runnerLines === race?.announced) yield* answer();
  }

  /** A wrong count shows only where its race ends. Going on, the race is as long as its lines. */
  function* finish(input: LineReader): Generator<Batch | Fault> {
    if (race && runnerLines !== race.announced) {
      const error = miscount(input.source.name, race, runnerLines);
      yield { error, lostAnswers: Math.max(0, runnerLines - race.announced) };
    }
    yield* answer();
  }

  return { drain, finish };
}

function startRace(count: number, line: Line): Race {
  if (count <= MOST_RUNNERS) return new Race(count, line.number);
  throw errorAt(line, 0, raceFacts.tooManyRunners(line.text.trim(), MOST_RUNNERS));
}
