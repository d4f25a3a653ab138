import { type Fact, laidOut, stacked } from "@naipe/language/facts";
import { table } from "@naipe/language/text";
import { type Odds, odds } from "@naipe/poker-rules";
import { pokerFacts } from "@naipe/problems/_poker/phrases/mod";
import { withUserCards } from "@naipe/problems/_poker/table";
import { tellInColour } from "@naipe/terminal/colour";
import { type Command, EXIT, usageError } from "@naipe/terminal/command";
import { printJson } from "@naipe/terminal/io";
import { cardsOnTable, readable, TABLE_FLAGS, tableOptions } from "@naipe/terminal/poker_table";
import { cliFacts } from "../phrases/mod.ts";

const BAR_WIDTH = 25;

export const command: Command = {
  name: "odds",
  summary: "Show each hand's chance to win",
  usage: ["[--board CARDS] HAND…"],
  flags: {
    ...TABLE_FLAGS,
    dead: { value: "CARDS", help: "cards that are out of play" },
    samples: { value: "N", help: "sample this many boards, and do not count them all" },
    seed: { value: "S", help: "the seed for sampling (default 1)" },
  },
  example: `--board "2h 7h 9c" AhKh QsQd`,

  async run(args, io) {
    const hands = args.operands;
    if (hands.length < 2) throw usageError(cliFacts.oneHand(), command);
    const result = withUserCards(() =>
      odds(hands, {
        ...tableOptions(args),
        dead: args.text("dead"),
        samples: args.integer("samples", 1, 1e9),
        seed: args.integer("seed", 0, 2 ** 32 - 1),
      })
    );
    if (args.has("json")) {
      printJson(io.stdout, result);
    } else {
      await tellInColour(
        io,
        stacked([...cardsOnTable(args), oddsTable(hands, result), method(result)]),
      );
    }
    return EXIT.fine;
  },
};

function oddsTable(given: string[], { deals, hands }: Odds): Fact {
  const right = (cell: Fact): Fact =>
    laidOut((text: string) => text.padStart("100.00%".length), cell);
  const [first, ...others] = [0, 1, 2, 3].map((column) => pokerFacts.oddsHeading(column));
  return laidOut(table, [
    [first, ...others.map(right)],
    ...hands.map(({ wins, ties, equity }, i) => [
      readable(given[i]),
      ...[wins / deals, ties / deals, equity].map((share) => right(pokerFacts.share(share))),
      "█".repeat(Math.round(equity * BAR_WIDTH)).padEnd(BAR_WIDTH, "░"),
    ]),
  ]);
}

function method({ deals, exact, margin }: Odds): Fact {
  return exact ? pokerFacts.exact(deals) : pokerFacts.sampled(deals, margin);
}
