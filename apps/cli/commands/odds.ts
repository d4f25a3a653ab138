import { type Fact, joined, laidOut, stacked } from "@naipe/language/facts";
import { shorten, table } from "@naipe/language/text";
import type { Odds, Rules } from "@naipe/poker-rules";
import { pokerFacts } from "@naipe/table/phrases/mod";
import { isOneHand, oddsHeadings, oddsMethod, outsOf, userOdds } from "@naipe/table/table";
import { tellInColour } from "@naipe/terminal/colour";
import { type Command, EXIT, usageError } from "@naipe/terminal/command";
import { printJson } from "@naipe/terminal/io";
import { cardsOnTable, readable, TABLE_FLAGS, tableOptions } from "@naipe/terminal/poker_table";
import { Progress } from "@naipe/terminal/progress";
import { cliFacts } from "../phrases/mod.ts";

const BAR_WIDTH = 25;

export const command: Command = {
  name: "odds",
  summary: "Show the chances of each hand or range, and the outs",
  usage: ["[--board CARDS] HAND…        (cards, a range such as QQ+,AKs, or random)"],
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
    if (hands.length < 2) throw usageError(cliFacts.oneHand(), command);
    args.oneOf("exact", "samples");
    const options = { ...tableOptions(args), dead: args.text("dead") },
      progress = new Progress(io.stderr);
    const result = userOdds(hands, {
      ...options,
      exact: args.has("exact"),
      samples: args.integer("samples", 1, 1e9),
      seed: args.integer("seed", 0, 2 ** 32 - 1),
      onProgress: (share) => progress.update(`${Math.floor(100 * share)}%`),
    });
    progress.clear();
    const outs = outsOf(hands, options);
    if (args.has("json")) {
      printJson(io.stdout, { ...result, outs: outs?.found });
    } else {
      const names = hands.map((hand) =>
        isOneHand(hand, options.rules) ? readable(hand) : shorten(hand.replace(/\s+/g, ""), 40)
      );
      await tellInColour(
        io,
        stacked([
          ...cardsOnTable(args),
          oddsTable(names, result, options.rules),
          oddsMethod(result, !hands.every((hand) => isOneHand(hand, options.rules))),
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

function oddsTable(names: string[], { deals, hands }: Odds, rules: Rules): Fact {
  const right = (cell: Fact): Fact =>
    laidOut((text: string) => text.padStart("100.00%".length), cell);
  const [first, ...others] = oddsHeadings(rules);
  return laidOut(table, [
    [first, ...others.map(right)],
    ...hands.map(({ wins, ties, equity }, i) => [
      names[i],
      ...[wins / deals, ties / deals, equity].map((share) => right(pokerFacts.share(share))),
      "█".repeat(Math.round(equity * BAR_WIDTH)).padEnd(BAR_WIDTH, "░"),
    ]),
  ]);
}
