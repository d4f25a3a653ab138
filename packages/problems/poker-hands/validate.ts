import { quote } from "@naipe/language/text";
import { miswrittenCard } from "../_poker/validate.ts";
import { InputError } from "../reading/input_error.ts";
import { errorAt, type Line, orInputError, words } from "../reading/line.ts";
import type { LineReader } from "../reading/line_reader.ts";
import { NOT_PLAIN, PLAIN, strayCharacter } from "../reading/strict.ts";
import { type Duel, DUEL_WORD, PLAYERS, scanDuel } from "./read.ts";

/** The statement allows bare cards in words and shows labels. A file must keep to one of them. */
export function* violations(input: LineReader): Generator<InputError> {
  let labelled: boolean | undefined;
  for (const line of input.lines()) {
    const duel = orInputError(() => scanDuel(line));
    if (!duel || duel instanceof InputError) {
      yield duel ?? errorAt(line, 0, "the line is blank: expected a duel");
      continue;
    }
    labelled ??= duel.names !== undefined;
    for (const violation of duelViolations(line, duel, labelled)) if (violation) yield violation;
  }
  if (input.line === 1) {
    yield new InputError(
      { file: input.source.name, line: 1, column: 1 },
      "the input is empty: expected a duel",
    );
  }
}

function* duelViolations(
  line: Line,
  duel: Duel,
  labelled: boolean,
): Generator<InputError | undefined> {
  const all = [...words(line, DUEL_WORD)];
  const labels = all.filter(({ text }) => text.endsWith(":"));
  const cards = all.filter(({ text }) => !text.endsWith(":"));
  yield strayCharacter(line, NOT_PLAIN, PLAIN) ?? miswrittenCard(line, cards, "T");

  if (labelled !== labels.length > 0) {
    yield errorAt(line, 0, `expected ${labelled ? "labels" : "no labels"}, as in the first duel`);
  }
  for (const [i, { text, index }] of labels.entries()) {
    const proper = `${PLAYERS[i]}: `;
    if (line.text.startsWith(proper, index)) continue;
    yield errorAt(line, index, `expected the label ${quote(proper)}, not ${quote(text)}`);
  }
  const dealt = duel.hands.flat();
  for (const [i, card] of dealt.entries()) {
    if (dealt.indexOf(card) === i) continue;
    yield errorAt(
      line,
      cards[i].index,
      `${quote(cards[i].text)} is repeated: a duel is dealt from one deck`,
    );
  }
}
