import type { Words } from "@naipe/language/facts";
import type { Step } from "@naipe/language/steps";
import { shorten } from "@naipe/language/text";
import { showdown } from "@naipe/poker-rules";
import { handRows } from "@naipe/table/hand_rows";
import { pokerFacts } from "@naipe/table/phrases/mod";
import {
  cardsIn,
  categoryShares,
  drawLines,
  drawsOf,
  isOneHand,
  oddsCells,
  oddsHeadings,
  oddsMethod,
  outcomeOf,
  outsOf,
  RULE_SETS,
  userOdds,
  withUserCards,
} from "@naipe/table/table";
import type { Drawing } from "@naipe/tutor/report/drawing";
import { gameOf } from "../site/games.ts";
import { type Context, drawing, inEveryLanguage, type Text } from "./job.ts";

export interface TableRequest {
  /** The board, the dead cards and the hands, with `|` between them. */
  fields: string;
  rules: string;
}

export interface TableResult {
  /** The showdown on the board as it is, the draws and the outs. */
  drawings: Drawing<Text>[];
  odds?: { heading: Text[]; rows: { cells: Text[]; equity: number }[]; method: Text };
  chances?: { category: Text; bars: { seat: number; share: number; text: Text }[] }[];
}

export async function playTable(
  { fields, rules: name }: TableRequest,
  { report }: Context,
): Promise<TableResult> {
  const [board, dead, ...all] = fields.split("|"), rules = RULE_SETS[name], steps: Step[] = [];
  const seats = [...all.keys()].filter((seat) => all[seat].trim()),
    hands = seats.map((seat) => all[seat]);
  // Earlier links play the pokers of the problems as hold'em, on a board.
  const isDealt = rules.noBoard
    ? hands.every((hand) => cardsIn(hand)?.length! >= (rules.handSize ?? 7))
    : !gameOf(name).hasBoard && !board.trim();
  const options = isDealt || rules.noBoard ? { rules } : { board, dead, rules };
  const hasRanges = !isDealt && !hands.every((hand) => isOneHand(hand, rules));
  const result = isDealt ? undefined : userOdds(hands, {
    ...options,
    categories: true,
    onProgress: (share) => report({ stage: "work", share }),
  });
  steps.push(...result?.warnings?.map((warning) => pokerFacts.rangeWarning(warning)) ?? []);
  const isOver = isDealt || cardsIn(board)?.length === 5;
  if (isDealt || !hasRanges && cardsIn(board)!.length >= 3) {
    const shown = withUserCards(() => showdown(hands, options)),
      names = seats.map((seat) => `${seat + 1}`);
    const half = (name: "high" | "low"): Step[] => shown.low ? [pokerFacts.half(name)] : [];
    steps.push(
      ...half("high"),
      handRows(names, shown, rules.wins === "low"),
      ...half("low"),
      ...shown.low ? [handRows(names, shown.low, true)] : [],
      ...isOver ? outcomeOf(shown, rules, seats) : [],
    );
  }
  if (result) steps.push(...drawLines(drawsOf(hands, options), seats));
  if (hasRanges && [3, 4].includes(cardsIn(board)?.length!)) {
    steps.push(pokerFacts.noOutsForRanges());
  }
  const outs = result && outsOf(hands, options, seats);
  if (outs) {
    steps.push(outs.ahead, ...outs.rows.length > 0 ? [{ ...outs.ahead, rows: outs.rows }] : []);
  }

  const texts = (all: Words[]): Promise<Text[]> => Promise.all(all.map(inEveryLanguage));
  return {
    drawings: await Promise.all(steps.map(drawing)),
    chances: result && await Promise.all(
      categoryShares(result, rules).map(async ({ category, shares }) => {
        const worded = await texts(shares.map((share) => pokerFacts.share(share)));
        const bars = shares.map((share, i) => ({ seat: seats[i], share, text: worded[i] }));
        return { category: await inEveryLanguage(category), bars };
      }),
    ),
    odds: result && {
      heading: await texts(oddsHeadings(rules)),
      rows: await Promise.all(result.hands.map(async (hand, i) => ({
        cells: await texts([
          `${seats[i] + 1}: ${shorten(hands[i])}`,
          ...oddsCells(hand, result.deals),
        ]),
        equity: hand.equity,
      }))),
      method: await inEveryLanguage(oddsMethod(result, hasRanges)),
    },
  };
}
