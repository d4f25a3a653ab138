import type { Rank } from "@naipe/cards";
import { InputError } from "@naipe/streaming/input_error";
import { errorAt, type Line, orInputError, words } from "@naipe/streaming/line";
import type { LineReader } from "@naipe/streaming/line_reader";
import { emptyInput, notPlain, strictLines } from "@naipe/streaming/strict";
import { miswrittenCard } from "../_poker/validate.ts";
import { duelFacts } from "./phrases/mod.ts";
import { type Duel, DUEL_WORD, PLAYERS, scanDuel } from "./read.ts";

/** The statement allows bare cards in words and shows labels. A file must keep to one of them. */
export function* violations(
  input: LineReader,
  bare: boolean,
  lowestRank: Rank,
): Generator<InputError> {
  let labelled: boolean | undefined;
  for (const line of strictLines(input)) {
    const duel = orInputError(() => scanDuel(line, lowestRank));
    if (!duel || duel instanceof InputError) {
      yield duel ?? errorAt(line, 0, duelFacts.blank());
      continue;
    }
    labelled ??= duel.names !== undefined && !bare;
    if (bare && duel.names) {
      yield errorAt(line, 0, duelFacts.labelsOnUva());
      continue;
    }
    for (const violation of duelViolations(line, duel, labelled)) if (violation) yield violation;
  }
  if (input.line === 1) yield emptyInput(input, duelFacts.aDuel());
}

function* duelViolations(
  line: Line,
  duel: Duel,
  labelled: boolean,
): Generator<InputError | undefined> {
  const all = [...words(line, DUEL_WORD)];
  const labels = all.filter(({ text }) => text.endsWith(":"));
  const cards = all.filter(({ text }) => !text.endsWith(":"));
  yield notPlain(line) ?? miswrittenCard(line, cards, "T");

  if (labelled !== labels.length > 0) {
    yield errorAt(line, 0, duelFacts.unlikeFirst(labelled));
  }
  for (const [i, { text, index }] of labels.entries()) {
    const proper = `${PLAYERS[i]}: `;
    if (line.text.startsWith(proper, index)) continue;
    yield errorAt(line, index, duelFacts.wrongLabel(proper, text));
  }
  const dealt = duel.hands.flat();
  for (const [i, card] of dealt.entries()) {
    if (dealt.indexOf(card) === i) continue;
    yield errorAt(
      line,
      cards[i].index,
      duelFacts.repeated(cards[i].text),
    );
  }
}
