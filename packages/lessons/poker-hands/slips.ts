import { rankName } from "@naipe/cards";
import type { Fact } from "@naipe/language/facts";
import type { Category, Rules } from "@naipe/poker-rules";
import { withoutReason } from "@naipe/solvers/answers/comparison";
import { reasonFor, TIE, WINS } from "@naipe/solvers/poker-hands/answer";
import { type Duel, PLAYERS } from "@naipe/solvers/poker-hands/read";
import type { Catalogue, Claim, Model, Slip } from "@naipe/tutor/exercise/catalogue";
import { nearbyPair, pairDealer } from "../_poker/cases.ts";
import { type Hand, handReader, type Pair } from "../_poker/hand.ts";
import { tieMarkOf, tieRule } from "../_poker/parts.ts";
import { slipFacts } from "../_poker/phrases/mod.ts";
import { pairTraits, rankingSlips, withScope, writingSymmetry } from "../_poker/slips/mod.ts";
import {
  compareRanked,
  isOpen,
  type Ranked,
  ranker,
  type RankingChange,
  type RankingSlip,
} from "../_poker/slips/ranker.ts";
import { duelFacts } from "./phrases/mod.ts";

interface Change extends RankingChange {
  namesLoser?: boolean;
  /** Who is given the win when the program finds the hands equal: 1 for Black, -1 for White. */
  tiesGoTo?(category: Category): number | undefined;
  rewords?(answer: string, winner: Ranked): string;
}

function sideSlips({ categories }: Rules): RankingSlip<Change>[] {
  const ties = PLAYERS.flatMap((player, i) => {
    const side = i === 0 ? 1 : -1;
    function slip(some: readonly Category[], isUncompared: boolean): RankingSlip<Change> {
      const named = some === categories ? [] : some.map((each) => slipFacts.category(each));
      return {
        kind: "side",
        category: some === categories ? undefined : some[0],
        does: isUncompared
          ? slipFacts.between(named, duelFacts.alwaysFavours(player))
          : duelFacts.givesTies(player, named),
        rule: !isUncompared
          ? duelFacts.tieRule()
          : named.length > 0
          ? tieRule(some[0])
          : slipFacts.anyTieRule(),
        blames: ["equal-hands", ...isUncompared ? some.map(tieMarkOf) : []],
        about: isUncompared ? some : undefined,
        change: {
          tiesGoTo: (category) => some.includes(category) ? side : undefined,
          keys: isUncompared ? Object.fromEntries(some.map((each) => [each, () => []])) : undefined,
        },
      };
    }
    // Several causes give these answers, such as one hand's lower pair set against the other's higher one.
    const afterPair: RankingSlip<Change> = {
      kind: "side",
      category: "two pairs",
      does: duelFacts.favoursAfterPair(player),
      rule: tieRule("two pairs"),
      blames: [tieMarkOf("two pairs")],
      about: ["two pairs"],
      change: {
        tiesGoTo: (category) => category === "two pairs" ? side : undefined,
        keys: { "two pairs": ({ ranks }) => [ranks[0]] },
      },
    };
    const general = [false, true].flatMap((isUncompared) => {
      const together = (slips: RankingSlip<Change>[]): Claim =>
        slip(
          slips.some(({ category }) => !category)
            ? categories
            : slips.map(({ category }) => category as Category),
          isUncompared,
        );
      return [categories, ...categories.map((each) => [each])].map((some) => ({
        ...slip(some, isUncompared),
        together,
      }));
    });
    return categories.includes("two pairs") ? [...general, afterPair] : general;
  });
  const does = duelFacts.namesLoser(), rule = duelFacts.firstIsBlack();
  return [{ kind: "side", does, rule, blames: ["form"], change: { namesLoser: true } }, ...ties];
}

function wordingSlips({ categories, lowestRank }: Rules): Slip<Change>[] {
  const slip = (id: string, does: Fact, rule: Fact, rewords: Change["rewords"]): Slip<Change> => ({
    kind: "format",
    id,
    does,
    rule,
    wording: true,
    change: { rewords },
  });
  const misnamings = categories.flatMap((category) =>
    categories.filter((other) => other !== category).map((takenFor): Slip<Change> => ({
      kind: "category",
      category,
      takenFor,
      does: duelFacts.miscalls(slipFacts.category(category), slipFacts.category(takenFor)),
      rule: slipFacts.definition(category),
      wording: true,
      change: { rewords: (answer) => answer.replace(`with ${category}:`, `with ${takenFor}:`) },
    }))
  );
  return [
    slip(
      "no-reason",
      duelFacts.givesNoReason(),
      duelFacts.reasonRule(),
      (answer) => withoutReason(answer, WINS),
    ),
    slip(
      "top-card-as-reason",
      duelFacts.namesTopCard(),
      duelFacts.highCardRule(),
      (answer, { ranks }) => answer.replace(/(?<=high card: ).*/, rankName(ranks[0])),
    ),
    slip(
      "full-house-backwards",
      duelFacts.namesPairFirst(),
      duelFacts.fullHouseRule(),
      (answer) => answer.replace(/(\w+) over (\w+)/, "$2 over $1"),
    ),
    slip(
      "rank-letters",
      duelFacts.usesLetters(),
      duelFacts.spellingRule(lowestRank),
      (answer) =>
        answer.replace(/\b(?:Jack|Queen|King|Ace|10)\b/g, (name) => name === "10" ? "T" : name[0]),
    ),
    ...misnamings,
  ];
}

export function catalogue(
  rules: Rules,
  original: Rules,
  brief: boolean,
  duel: (hands: Pair) => Duel,
): Catalogue<Duel, Change> {
  const read = handReader(rules), anyPair = pairDealer(rules);
  const handsOf = ([{ hands }]: Duel[]): Hand[] => hands.map(read);

  function model(slips: Slip<Change>[]): Model<Duel> {
    const changes = slips.map(({ change }) => change), rank = ranker(rules, read, changes);
    const sign = changes.some(({ namesLoser }) => namesLoser) ? -1 : 1;
    function winnerOf(black: Ranked, white: Ranked): string | undefined {
      const order = sign * compareRanked(black, white) ||
        changes.map(({ tiesGoTo }) => tiesGoTo?.(black.category)).findLast(Boolean);
      return order ? PLAYERS[order > 0 ? 0 : 1] : undefined;
    }
    function line({ hands }: Duel): string {
      // Its reason tells the ranks in the order in which it compares them.
      const ranked = hands.map(rank).map((hand) =>
        hand.key.length === 5 ? { ...hand, ranks: hand.key } : hand
      );
      const name = winnerOf(ranked[0], ranked[1]);
      if (!name) return TIE;
      const [winner, loser] = name === PLAYERS[0] ? ranked : ranked.reverse();
      const answer = name + WINS + (brief ? "" : reasonFor(winner, loser));
      return changes.reduce((text, { rewords }) => rewords?.(text, winner) ?? text, answer);
    }
    return {
      meaning([{ hands }]) {
        const black = rank(hands[0]), white = rank(hands[1]);
        return isOpen(black, white) ? undefined : winnerOf(black, white) ?? TIE;
      },
      lines: (duels) => duels.map(line),
    };
  }

  return {
    slips: [
      ...sideSlips(rules),
      ...rankingSlips(rules, original, read),
      ...brief ? [] : wordingSlips(rules),
    ].map((slip) => withScope<Duel, Change>(slip, handsOf)),
    model,
    anyCase: (random) => [duel(anyPair(random))],
    nearby: ([{ hands }], random) => [duel(nearbyPair(hands, rules, random))],
    traits: pairTraits(rules, handsOf),
    symmetries: [{
      kind: "side",
      does: duelFacts.dependsOnSides(),
      rule: duelFacts.sidesRule(),
      variants: ([{ hands }]) => [[duel(hands.toReversed())]],
      share: 0.15,
    }, writingSymmetry<Duel>(([{ hands }], change) => [duel(hands.map(change))])],
  };
}
