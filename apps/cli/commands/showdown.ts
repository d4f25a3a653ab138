import { table } from "@naipe/language/text";
import { UserError } from "@naipe/language/user_error";
import { type Showdown, showdown } from "@naipe/poker-rules";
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

export const command: Command = {
  name: "showdown",
  summary: "Show the best five cards of each hand, who wins, and why",
  usage: ["[--board CARDS] HAND…"],
  flags: TABLE_FLAGS,
  example: `--board "Ad 9c 7s 4h 2d" AhKh AsQd`,

  run(args, io) {
    const hands = args.operands;
    if (hands.length === 0) throw new UserError(`give at least one hand\n${usage(command)}`);
    const result = withUserCards(() => showdown(hands, tableOptions(args)));
    if (args.has("json")) {
      printJson(io.stdout, {
        winners: result.winners,
        hands: result.hands.map(({ category, cards, description }) => ({
          category,
          cards,
          description,
        })),
        reason: result.reason,
      });
    } else {
      const lines = [...cardsOnTable(args, { board: "Board" }), handsTable(hands, result)];
      if (hands.length > 1) lines.push(`${outcome(result.winners)}: ${result.reason}.`);
      printInColour(io.stdout, lines.join("\n"));
    }
    return EXIT.fine;
  },
};

function handsTable(given: string[], { hands }: Showdown): string {
  return table(hands.map(({ cards, description, unused }, i) => [
    `${i + 1}`,
    readable(given[i]),
    `plays ${readable(cards.join(" "))}`,
    description + (unused.length > 0 ? ` (not ${readable(unused.join(" "))})` : ""),
  ]));
}

function outcome(winners: number[]): string {
  const numbers = winners.map((index) => index + 1);
  if (numbers.length === 1) return `Hand ${numbers[0]} wins`;
  return `Hands ${numbers.slice(0, -1).join(", ")} and ${numbers.at(-1)} split the pot`;
}
