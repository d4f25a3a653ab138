import type { Words } from "@naipe/language/facts";
import type { CardRow, Step } from "@naipe/language/steps";

/** A step of an explanation: a sentence, cards, or cards with a note each. */
export interface Drawing<Text = string> {
  text?: Text;
  rows: (Omit<CardRow, "note"> & { note?: Text })[];
}

export async function drawingOf<Text>(
  step: Step,
  inWords: (words: Words) => Promise<Text>,
): Promise<Drawing<Text>> {
  const rows = await Promise.all(
    (step.rows ?? []).map(async (row) => ({ ...row, note: row.note && await inWords(row.note) })),
  );
  return { rows, text: rows.length > 0 ? undefined : await inWords(step) };
}
