import { type Fact, joined, laidOut, say, stacked } from "@naipe/language/facts";
import { table } from "@naipe/language/text";
import { type Showdown, showdown } from "@naipe/poker-rules";
import { pokerFacts } from "@naipe/problems/_poker/phrases/mod";
import { withUserCards } from "@naipe/problems/_poker/table";
import { tellInColour } from "@naipe/terminal/colour";
import { type Command, EXIT, usageError } from "@naipe/terminal/command";
import { printJson } from "@naipe/terminal/io";
import { cardsOnTable, readable, TABLE_FLAGS, tableOptions } from "@naipe/terminal/poker_table";
import { cliFacts } from "../phrases/mod.ts";

export const command: Command = {
  name: "showdown",
  summary: "Show the best five cards of each hand, who wins, and why",
  usage: ["[--board CARDS] HAND…"],
  flags: TABLE_FLAGS,
  example: `--board "Ad 9c 7s 4h 2d" AhKh AsQd`,

  async run(args, io) {
    const hands = args.operands;
    if (hands.length === 0) throw usageError(cliFacts.noHand(), command);
    const result = withUserCards(() => showdown(hands, tableOptions(args)));
    const reason = pokerFacts.reason(result);
    if (args.has("json")) {
      printJson(io.stdout, {
        winners: result.winners,
        hands: await Promise.all(result.hands.map(async (hand) => ({
          category: hand.category,
          cards: hand.cards,
          description: await say(pokerFacts.hand(hand), io.language),
        }))),
        reason: await say(reason, io.language),
      });
    } else {
      const lines = [...cardsOnTable(args), handsTable(hands, result)];
      const winners = pokerFacts.winners(result.winners.map((index) => index + 1));
      if (hands.length > 1) lines.push(joined`${winners}: ${reason}.`);
      await tellInColour(io, stacked(lines));
    }
    return EXIT.fine;
  },
};

function handsTable(given: string[], { hands }: Showdown): Fact {
  return laidOut(
    table,
    hands.map((hand, i) => {
      const unused = readable(hand.unused.join(" "));
      return [
        `${i + 1}`,
        readable(given[i]),
        pokerFacts.plays(readable(hand.cards.join(" "))),
        joined`${pokerFacts.hand(hand)}${unused && joined` (${pokerFacts.without(unused)})`}`,
      ];
    }),
  );
}
