import { counted, table } from "@naipe/language/text";
import { UserError } from "@naipe/language/user_error";
import { type Odds, odds } from "@naipe/poker-rules";
import { printInColour } from "@naipe/terminal/colour";
import { type Command, EXIT, usage } from "@naipe/terminal/command";
import { printJson } from "@naipe/terminal/io";
import {
  cardsOnTable,
  readable,
  TABLE_FLAGS,
  tableOptions,
  withUserCards,
} from "@naipe/terminal/poker_table";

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

  run(args, io) {
    const hands = args.operands;
    if (hands.length < 2) throw new UserError(`give at least two hands\n${usage(command)}`);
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
      const known = cardsOnTable(args, { board: "Board", dead: "Dead" });
      printInColour(io.stdout, [...known, oddsTable(hands, result), method(result)].join("\n"));
    }
    return EXIT.fine;
  },
};

function percent(share: number): string {
  return `${(100 * share).toFixed(2)}%`;
}

function oddsTable(given: string[], { deals, hands }: Odds): string {
  const right = (cell: string): string => cell.padStart("100.00%".length);
  return table([
    ["Hand", ...["Wins", "Ties", "Share"].map(right)],
    ...hands.map(({ wins, ties, equity }, i) => [
      readable(given[i]),
      ...[wins / deals, ties / deals, equity].map(percent).map(right),
      "█".repeat(Math.round(equity * BAR_WIDTH)).padEnd(BAR_WIDTH, "░"),
    ]),
  ]);
}

function method({ deals, exact, margin }: Odds): string {
  if (exact) return `Exact, over ${counted(deals, "board")}.`;
  return `Sampled from ${counted(deals, "board")}: each figure is within ${
    (100 * margin).toFixed(2)
  } points, with 95% confidence.`;
}
