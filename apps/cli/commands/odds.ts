import { type Fact, joined, laidOut, stacked, type Words } from "@naipe/language/facts";
import { shorten, table } from "@naipe/language/text";
import type { Odds, Rules } from "@naipe/poker-rules";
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
  outsOf,
  userOdds,
} from "@naipe/table/table";
import { tellInColour } from "@naipe/terminal/colour";
import { type Command, EXIT, usageError, warn } from "@naipe/terminal/command";
import { printJson } from "@naipe/terminal/io";
import { cardsOnTable, readable, TABLE_FLAGS, tableOptions } from "@naipe/terminal/poker_table";
import { Progress } from "@naipe/terminal/progress";
import { cliFacts } from "../phrases/mod.ts";

const BAR_WIDTH = 25;

export const command: Command = {
  name: "odds",
  summary: "Show the chances of each hand or range, what it may become, and the outs",
  usage: ["[--board CARDS] HAND…        (cards, Ac??, a range such as QQ+,AKs, or random)"],
  flags: {
    ...TABLE_FLAGS,
    dead: { value: "CARDS", help: "cards that are out of play" },
    samples: { value: "N", help: "sample this many deals, and do not count them all" },
    exact: { help: "count every deal, however long that takes" },
    seed: { value: "S", help: "the seed for sampling (default 1)" },
  },
  example: `--board "2h 7h 9c" AhKh QsQd`,

  async run(args, io) {
    const hands = args.operands;
    if (hands.length === 0) throw usageError(cliFacts.noHand(), command);
    args.oneOf("exact", "samples");
    const options = { ...tableOptions(args), dead: args.text("dead") },
      progress = new Progress(io.stderr);
    const result = userOdds(hands, {
      ...options,
      categories: true,
      exact: args.has("exact"),
      samples: args.integer("samples", 1, 1e9),
      seed: args.integer("seed", 0, 2 ** 32 - 1),
      onProgress: (share) => progress.update(`${Math.floor(100 * share)}%`),
    });
    progress.clear();
    for (const warning of result.warnings ?? []) await warn(io, pokerFacts.rangeWarning(warning));
    const outs = outsOf(hands, options), draws = drawsOf(hands, options);
    if (args.has("json")) {
      const withDraws = result.hands.map((hand, seat) => ({ ...hand, draws: draws[seat] }));
      printJson(io.stdout, { ...result, hands: withDraws, outs: outs?.found });
    } else {
      const names = hands.map((hand) =>
        cardsIn(hand) && (options.rules.noBoard || isOneHand(hand, options.rules))
          ? readable(hand)
          : shorten(hand.trim().replace(/\s*([,;])\s*/g, "$1").replace(/\s+/g, " "), 40)
      );
      await tellInColour(
        io,
        stacked([
          ...cardsOnTable(args),
          ...hands.length > 1 ? [oddsTable(names, result, options.rules), ""] : [],
          categoriesTable(names, result, options.rules),
          oddsMethod(result, !hands.every((hand) => isOneHand(hand, options.rules))),
          ...drawLines(draws),
          ...outs
            ? [
              outs.ahead,
              ...outs.rows.map(({ note, cards }) => joined`${note!}: ${cards.join(" ")}`),
            ]
            : [],
        ]),
      );
    }
    return EXIT.fine;
  },
};

const right = (cell: Words): Fact =>
  laidOut((text: string) => text.padStart("100.00%".length), cell);

function categoriesTable(names: string[], result: Odds, rules: Rules): Fact {
  const rows = categoryShares(result, rules).map(({ category, shares }) => [
    category,
    ...shares.map((share) => right(pokerFacts.share(share))),
  ]);
  return laidOut(table, [[pokerFacts.endsAs(), ...names.map(right)], ...rows]);
}

function oddsTable(names: string[], { deals, hands }: Odds, rules: Rules): Fact {
  const [first, ...others] = oddsHeadings(rules);
  return laidOut(table, [
    [first, ...others.map(right)],
    ...hands.map((hand, i) => [
      names[i],
      ...oddsCells(hand, deals).map(right),
      "█".repeat(Math.round(hand.equity * BAR_WIDTH)).padEnd(BAR_WIDTH, "░"),
    ]),
  ]);
}
