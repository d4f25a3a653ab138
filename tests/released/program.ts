// A user's program, written against every export of release 0.1.0. It must go on passing the type
// checker and giving these results, so add to it, and change nothing.

import * as cards from "@naipe/cards";
import * as poker from "@naipe/poker-rules";
import * as game from "@naipe/set-i-mig";
import { assertEquals, assertThrows } from "@std/assert";

export function useCards(): void {
  const [rank, suit]: [cards.Rank, cards.Suit] = [cards.ACE, 2];
  const ace: cards.Card = cards.card(rank, suit);
  assertEquals([ace, cards.rankOf(ace), cards.suitOf(ace), cards.JOKER], [50, 14, 2, 52]);
  assertEquals([cards.parseCard("A♥"), ...cards.parseCards("2c, Joker")], [50, 0, 52]);
  assertEquals([cards.formatCard(35), cards.displayCard(35), cards.rankName(12)], [
    "Ts",
    "10♠",
    "Queen",
  ]);
  const spanish: readonly cards.SpanishCard[] = cards.SPANISH_CARDS;
  assertEquals(cards.formatSpanishCards(spanish), "1234567SCR");
  assertEquals(cards.parseSpanishCards("7sR"), [7, 10, 12]);
  const random: cards.Random = cards.seededRandom(7);
  assertEquals([cards.deal(cards.deck(), 3, random), cards.pick(spanish, random)], [
    [33, 41, 15],
    6,
  ]);
  const unknown: cards.UnknownCardError = assertThrows(
    () => cards.parseCard("Xx"),
    poker.UnknownCardError,
  );
  assertEquals([unknown.name, unknown.text], ["UnknownCardError", "Xx"]);
  assertEquals(new cards.UnknownCardError("x", "why").message, 'cannot read card "x": why');
}

export function usePoker(): void {
  const rules: poker.Rules = {
    categories: poker.STANDARD.categories,
    lowestRank: 2,
    wheel: true,
    decks: 1,
    jokers: 1,
    wildRank: 3,
    holeCards: { dealt: 2, used: 2 },
  };
  const table: poker.TableOptions = { board: "Ad 9c 7s 4h 2d", rules };
  const hand: poker.Cards = ["Joker", 50];
  const best: poker.BestHand = poker.bestHand(hand, table);
  const category: poker.Category = best.category;
  assertEquals([category, best.cards, best.ranks, best.unused, best.description, best.score], [
    "three of a kind",
    ["Ah", "Ad", "Joker", "9c", "7s"],
    [14, 14, 14, 9, 7],
    [],
    "three aces, with 9 7",
    0x3eee97,
  ]);

  const ruleSets = [poker.STANDARD, poker.SHORT_DECK, poker.POKER_RACE, poker.POKER_HANDS];
  const scores = (hand: string): number[] =>
    ruleSets.map((rules) => poker.bestHand(hand, { rules }).score);
  assertEquals(scores("Ah 9h 8h 7h 6h"), [0x5e9876, 0x89876e, 0x5e9876, 0x5e9876]);
  assertEquals(scores("Ah As 8h 8d 8c"), [0x6888ee, 0x5888ee, 0x6888ee, 0x6888ee]);
  assertEquals(poker.categoryOf(0x5888ee, poker.SHORT_DECK), "full house");
  const { five, seven, best: withBoard }: poker.Evaluator = poker.evaluator(poker.OMAHA);
  assertEquals(
    [five(48, 0, 4, 8, 13), seven(0, 1, 2, 3, 4, 5, 51), withBoard([0, 1, 2, 3], [20, 29, 50])],
    [0x45432e, 0x72222e, 0x122e97],
  );

  const shown: poker.Showdown = poker.showdown(["AhKh", "AsQd"], { board: table.board });
  const decision: poker.Decision | undefined = shown.decision;
  assertEquals([shown.winners, shown.hands.length, decision, shown.reason], [
    [0],
    2,
    { by: "kicker", runnerUp: 1, position: 2 },
    "both have a pair of aces, and the kicker decides: King beats Queen",
  ]);

  const options: poker.OddsOptions = { board: "2h 7h 9c Js", dead: "3h", seed: 1 };
  const { deals, exact, margin, hands }: poker.Odds = poker.odds(["AhKh", "QsQd"], options);
  const { wins, ties, equity }: poker.HandOdds = hands[0];
  assertEquals([deals, exact, margin, wins, ties, equity], [43, true, 0, 14, 0, 14 / 43]);
  assertEquals(poker.odds(["AhKh", "QsQd"], { samples: 9 }).deals, 9);

  const repeated: poker.RepeatedCardError = assertThrows(
    () => poker.bestHand("AhAh2c3c4c"),
    poker.RepeatedCardError,
  );
  const few: poker.CardCountError = assertThrows(() => poker.bestHand("Ah"), poker.CardCountError);
  assertEquals([repeated.name, repeated.card, few.name, few.count], [
    "RepeatedCardError",
    "Ah",
    "CardCountError",
    1,
  ]);
  assertEquals([
    new poker.RepeatedCardError("Ah", 1).message,
    new poker.CardCountError("it", 1, "2").message,
  ], [
    "cannot use Ah 2 times: these rules have only 1",
    "it has 1 card: expected 2",
  ]);
}

export function useSetIMig(): void {
  const rules: game.Rules = {
    limit: 15,
    faceCard: 1,
    annaStandsOn: 12,
    ivetStandsOn: 10,
    hiddenCard: 1,
    tieWinner: "ivet",
  };
  assertEquals(game.SET_I_MIG, rules);
  const worth: game.HalfPoints = game.halfPoints(10, rules);
  const score: game.Score = game.scoreGame("7566", { ...rules, hiddenCard: "seen" });
  assertEquals([worth, score.anna, score.ivet], [1, 1, 0]);
  const [round]: Iterable<game.Round> = game.playRounds([1, 10, 5, 6]);
  const winner: game.Player | undefined = round.winner;
  assertEquals(
    [
      round.anna,
      round.annaTotal,
      round.ivet,
      round.ivetTotal,
      round.annaAtLeast,
      round.ivetTarget,
      winner,
    ],
    [[1, 10, 5], 13, [6], 12, 12, 12, "anna"],
  );
  const [{ opening, after }]: game.MachineState[] = game.roundMachine();
  assertEquals([opening, after.length], [[], 10]);
}
