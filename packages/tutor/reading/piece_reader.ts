// Reads an output that has been cut into a piece for each case, in which one line has the answer.

import { filledLines } from "@naipe/language/text";
import type { Answers } from "../exercise/reference.ts";
import { remembered } from "../exercise/remembered.ts";
import type { TestRun } from "../verdict/test_run.ts";
import { agreementOf, type Said } from "./answer.ts";
import { learnWords, PLACES } from "./own_words.ts";
import type { Reader } from "./reader.ts";

/** Cuts an output into a piece for each item, as far as it goes. */
export type Split = (output: string, items: unknown[]) => string[];

export interface PieceReading {
  read(piece: string): Said;
  agreement: number;
}

type Picker = (lines: string[]) => string;

export function pieceReader(reading: Answers, split: Split, runs: TestRun[]): Reader {
  const samples = runs.flatMap(({ test, got }) => {
    const rightLines = filledLines(test.expected);
    const pieces = split(got, test.items!());
    return pieces.map((piece, i) => ({ piece, right: reading.meaning(rightLines[i])! }));
  });
  const { read } = learnPieces(reading, samples);
  return {
    read: remembered(({ test, got }: TestRun) => {
      const items = test.items!();
      const answers = split(got, items).map(read);
      return { answers, otherLines: [], otherText: [], surplus: answers.length - items.length };
    }),
    surplus: 0,
    isSurplusFirst: false,
  };
}

/** The way to read pieces that agrees best with the `right` meanings. */
export function learnPieces(
  reading: Answers,
  samples: { piece: string; right: string }[],
): PieceReading {
  const findKnown = reading.finder([]);
  const pieces = samples.map(({ piece }) => filledLines(piece));
  const readings = pickersFor(pieces, findKnown).map((pick): PieceReading => {
    const picked = samples.map(({ right }, i) => ({ right, line: pick(pieces[i]) }));
    const ownWords = learnWords(reading, picked);
    function readLine(text: string): Said {
      const known = findKnown(text);
      if (known === undefined) return { text, meaning: ownWords?.(text), isLearnt: true };
      return { text, meaning: reading.meaning(known) };
    }
    const answers = picked.map(({ right, line }) => ({
      expected: { text: right, meaning: right },
      actual: readLine(line),
    }));
    return {
      read: (piece) => readLine(pick(filledLines(piece))),
      agreement: agreementOf(reading, answers),
    };
  });

  const agreement = Math.max(...readings.map((each) => each.agreement));
  const asGood = readings.filter((each) => each.agreement === agreement);
  // A line that held the answer in every sample may look new in a rarer case.
  function read(piece: string): Said {
    const said = asGood.map((each) => each.read(piece));
    return said.find(({ meaning }) => meaning !== undefined) ?? said[0];
  }
  return { read, agreement };
}

function pickersFor(pieces: string[][], findKnown: (line: string) => unknown): Picker[] {
  const longest = pieces.reduce((most, { length }) => Math.max(most, length), 0);
  const byPlace = PLACES.filter((place) => place < longest && -place <= longest).flatMap(
    (place) => {
      const line: Picker = (lines) => lines.at(place)?.trim() ?? "";
      // A comparison may give any number, of which only the sign counts.
      const sign: Picker = (lines) => `${Math.sign(Number(line(lines))) || line(lines)}`;
      return pieces.some((lines) => Number(line(lines))) ? [line, sign] : [line];
    },
  );
  return [(lines) => lines.findLast(findKnown) ?? "", ...byPlace, (lines) => lines.join(" ")];
}
