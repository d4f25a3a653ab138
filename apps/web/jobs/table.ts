import type { Words } from "@naipe/language/facts";
import type { Step } from "@naipe/language/steps";
import { shorten } from "@naipe/language/text";
import { showdown } from "@naipe/poker-rules";
import type { Drawing } from "@naipe/report/drawing";
import { handRows } from "@naipe/table/hand_rows";
import { pokerFacts } from "@naipe/table/phrases/mod";
import {
  cardsIn,
  isOneHand,
  oddsHeadings,
  oddsMethod,
  outcomeOf,
  outsOf,
  RULE_SETS,
  userOdds,
  withUserCards,
} from "@naipe/table/table";
import { type Context, drawing, inEveryLanguage, type Text } from "./job.ts";

export interface TableRequest {
  hands: string[];
  board: string;
  dead: string;
  rules: string;
}

export interface TableResult {
  /** The showdown on the board as it is, and the outs. */
  drawings: Drawing<Text>[];
  odds?: { heading: Text[]; rows: { cells: Text[]; equity: number }[]; method: Text };
}

export async function playTable(
  { hands, board, dead, rules: name }: TableRequest,
  { report }: Context,
): Promise<TableResult> {
  const rules = RULE_SETS[name], options = { board, dead, rules }, steps: Step[] = [];
  const hasRanges = !rules.noBoard && !hands.every((hand) => isOneHand(hand, rules));
  const result = rules.noBoard
    ? undefined
    : userOdds(hands, { ...options, onProgress: (share) => report({ stage: "work", share }) });
  if (rules.noBoard || !hasRanges && cardsIn(board)!.length >= 3) {
    const shown = withUserCards(() => showdown(hands, rules.noBoard ? { rules } : options)),
      names = hands.map((_, i) => `${i + 1}`);
    steps.push(
      handRows(names, shown, rules.wins === "low"),
      ...shown.low ? [handRows(names, shown.low, true)] : [],
      ...outcomeOf(shown, rules),
    );
  }
  const outs = result && outsOf(hands, options);
  if (outs) {
    steps.push(outs.ahead, ...outs.rows.length > 0 ? [{ ...outs.ahead, rows: outs.rows }] : []);
  }

  const texts = (all: Words[]): Promise<Text[]> => Promise.all(all.map(inEveryLanguage));
  return {
    drawings: await Promise.all(steps.map(drawing)),
    odds: result && {
      heading: await texts(oddsHeadings(rules)),
      rows: await Promise.all(result.hands.map(async ({ wins, ties, equity }, i) => ({
        cells: await texts([
          shorten(hands[i], 30),
          ...[wins / result.deals, ties / result.deals, equity].map((share) =>
            pokerFacts.share(share)
          ),
        ]),
        equity,
      }))),
      method: await inEveryLanguage(oddsMethod(result, hasRanges)),
    },
  };
}
