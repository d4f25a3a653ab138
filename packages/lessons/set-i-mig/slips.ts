import { SPANISH_CARDS, type SpanishCard } from "@naipe/cards";
import type { Fact } from "@naipe/language/facts";
import {
  type HalfPoints,
  halfPoints,
  type Player,
  type Round,
  type Rules,
  SET_I_MIG,
} from "@naipe/set-i-mig";
import type { RuleId } from "@naipe/solvers/set-i-mig/house_rules";
import { aimOf } from "@naipe/solvers/set-i-mig/phrases/aim";
import type { Slip } from "@naipe/tutor/exercise/catalogue";
import { type Credit, type Ending, endingOf, type GameChange } from "./model.ts";
import { gameFacts } from "./phrases/mod.ts";
import { ruleWords } from "./rule_words.ts";

export interface GameSlip extends Slip<GameChange> {
  /** The rule that it breaks, unless it spoils every game. */
  breaks?: RuleId;
}

const PLAYERS: Player[] = ["anna", "ivet"];
const FACES = SPANISH_CARDS.slice(7), NUMBERS = SPANISH_CARDS.slice(0, 7);
/** Scores that a program may start each game with. */
export const HEAD_STARTS = [[1, 1], [1, 0], [0, 1]];
/** How far a threshold may be off, the likeliest first. */
const OFF_BY = [1, -1, 2, -2, 3, -3, 4, -4];

const other = (player: Player): Player => player === "anna" ? "ivet" : "anna";
const ahead = ({ annaTotal, ivetTotal }: Round): Player => annaTotal > ivetTotal ? "anna" : "ivet";

export function gameSlips(rules: Rules): GameSlip[] {
  const { limit, faceCard, annaStandsOn, ivetStandsOn, hiddenCard, tieWinner } = rules;
  const words = ruleWords(rules), facts = gameFacts, aim = aimOf(rules);
  const slip = (breaks: RuleId, does: Fact, change: GameChange, id?: string): GameSlip => ({
    kind: "rule",
    id,
    breaks,
    blames: [breaks],
    does,
    rule: words[breaks],
    change,
  });
  const crediting = (endings: Ending[], credit: (round: Round) => Credit): GameChange => ({
    winner: (round) => endings.includes(endingOf(round, rules)) ? credit(round) : undefined,
  });
  const credits = (breaks: RuleId, ending: Ending, credit: Credit, id?: string): GameSlip =>
    slip(
      breaks,
      facts.credits(facts.ending(ending), credit),
      crediting([ending], () => credit),
      id,
    );

  /** Under house rules, a program may also have kept the original number. */
  const offsets = (key: keyof Rules, usual: number[]): number[] =>
    [...new Set([Number(SET_I_MIG[key]) - Number(rules[key]), ...usual])].filter(Boolean);
  /** Counting in half points and in points at once halves a threshold. */
  const offFrom = (key: "annaStandsOn" | "ivetStandsOn"): number[] =>
    offsets(key, [...OFF_BY, -Math.floor(rules[key] / 2)]).filter((by) => rules[key] + by > 0);
  /** These names quote a number of the original rules. */
  const named = (key: keyof Rules, id: string): string | undefined =>
    rules[key] === SET_I_MIG[key] ? id : undefined;
  /** A program may take the hidden card's worth from that of a face. */
  const facesWorth = (worth: HalfPoints): Partial<Rules> => ({
    faceCard: worth,
    hiddenCard: hiddenCard === faceCard ? worth : hiddenCard,
  });
  const showing = (round: Round, unseen: SpanishCard): HalfPoints =>
    round.annaTotal - halfPoints(unseen, rules);
  const aiming = (least: NonNullable<GameChange["target"]>): GameChange => ({
    target: (round, before) => Math.max(ivetStandsOn, least(round, before)),
  });
  /** The library has one limit, which is Anna's. Ivet's is seen to afterwards. */
  const limits = (anna: HalfPoints, ivet: HalfPoints): GameChange => ({
    rules: { limit: anna },
    target: anna > ivet ? ({ ivetTarget }) => Math.min(ivetTarget!, ivet + 1) : undefined,
    winner: (round) =>
      !round.winner || round.annaTotal > anna
        ? undefined
        : round.ivetTotal > ivet
        ? "anna"
        : round.ivetTotal > anna
        ? "ivet"
        : undefined,
  });
  const playingOn = (isOver: Player): GameChange => ({
    ...limits(Infinity, limit),
    winner: (round) =>
      round.winner &&
      PLAYERS.toSorted((a) => a === isOver ? -1 : 1).filter((each) => round[`${each}Total`] > limit)
        .map(other)[0],
  });
  const ofScores = (does: Fact, score: GameChange["score"]): GameSlip => ({
    kind: "format",
    does,
    rule: facts.formRule(),
    blames: ["form"],
    change: { score },
  });

  const ofSeenCard = (): GameSlip[] => [
    ...[0, 1, 2].map((worth) =>
      slip("hidden-card", facts.hidesFirst(worth), { rules: { hiddenCard: worth } })
    ),
    slip("hidden-card", facts.passesTotal(), aiming(({ annaTotal }) => annaTotal + 1)),
  ];
  const ofHiddenCard = (hidden: HalfPoints): GameSlip[] => [
    slip(
      "hidden-card",
      facts.seesHidden(),
      { rules: { hiddenCard: "seen" } },
      "ivet-sees-hidden-card",
    ),
    ...offsets("hiddenCard", OFF_BY.slice(0, 6)).map((by) =>
      slip(
        "hidden-card",
        by === 1 ? facts.mustPass(hidden + by, aim) : facts.countsHidden(hidden + by),
        { rules: { hiddenCard: hidden + by } },
        { 0: "hidden-card-worth-nothing", 2: "hidden-card-worth-one" }[hidden + by],
      )
    ),
    slip(
      "hidden-card",
      facts.hidesLast(),
      aiming((round) => showing(round, round.anna.at(-1)!) + hidden),
    ),
    slip(
      "hidden-card",
      facts.roundsDown(),
      aiming((round) => 2 * Math.floor(showing(round, round.anna[0]) / 2) + hidden),
    ),
    slip(
      "hidden-card",
      facts.aimsAtStand(annaStandsOn),
      aiming(({ annaAtLeast }) => Math.max(annaAtLeast!, annaStandsOn)),
    ),
    slip("hidden-card", facts.aimsPastTotal(), aiming(({ annaTotal }) => annaTotal + 1)),
    slip(
      "rounds",
      facts.keepsHidden(),
      aiming((round, [first = round]) => showing(round, first.anna[0]) + hidden),
    ),
    slip(
      "rounds",
      facts.keepsVisible(),
      aiming((round, before) =>
        [round, ...before].reduce((sum, each) => sum + showing(each, each.anna[0]), hidden)
      ),
    ),
  ];

  return [
    ofScores(facts.swapsScores(), ({ anna, ivet }) => ({ anna: ivet, ivet: anna })),
    ...HEAD_STARTS.map(([a, b]) =>
      ofScores(facts.startsAt(a, b), ({ anna, ivet }) => ({ anna: anna + a, ivet: ivet + b }))
    ),
    {
      kind: "carry-over",
      id: "score-not-reset",
      does: facts.keepsScore(),
      rule: facts.newScoreRule(),
      change: {
        score: (own, before) => ({ anna: own.anna + before.anna, ivet: own.ivet + before.ivet }),
      },
    },

    credits("ties", "tie", other(tieWinner), `tie-to-${other(tieWinner)}`),
    credits("ties", "tie", "nobody", "tie-to-nobody"),
    credits("ties", "tie", "both"),
    ...PLAYERS.flatMap((who) =>
      ([who, "nobody", "both"] as const).map((credit) =>
        credits(`${who}-over`, `${who}Over`, credit)
      )
    ),
    ...[...PLAYERS, "nobody" as const].map((credit) => credits("higher-total", "higher", credit)),
    slip("higher-total", facts.lowerWins(), crediting(["higher"], ({ winner }) => other(winner!))),
    slip(
      "higher-total",
      facts.bothStandWins(other(tieWinner)),
      crediting(["higher", "tie"], () => other(tieWinner)),
    ),
    slip(
      "higher-total",
      facts.comparesWithLeast(),
      crediting(["higher", "tie"], (round) => ahead({ ...round, annaTotal: round.annaAtLeast! })),
    ),

    ...offFrom("annaStandsOn").map((by) =>
      slip("anna-stands", facts.standsOn("anna", annaStandsOn + by, annaStandsOn), {
        rules: { annaStandsOn: annaStandsOn + by },
      }, by === 1 ? named("annaStandsOn", "anna-draws-on-six") : undefined)
    ),
    slip(
      "ivet-stands",
      facts.noMinimum(ivetStandsOn, aim),
      { rules: { ivetStandsOn: 0 } },
      named("ivetStandsOn", "ivet-stands-below-five"),
    ),
    ...offFrom("ivetStandsOn").map((by) =>
      slip("ivet-stands", facts.standsOn("ivet", ivetStandsOn + by, ivetStandsOn), {
        rules: { ivetStandsOn: ivetStandsOn + by },
      }, by === 1 ? named("ivetStandsOn", "ivet-draws-on-five") : undefined)
    ),
    slip("ivet-stands", facts.needsEither(ivetStandsOn, aim), {
      target: ({ annaAtLeast }) => Math.min(ivetStandsOn, annaAtLeast!),
    }),
    slip("ivet-stands", facts.passesBoth(ivetStandsOn, aim), {
      target: ({ ivetTarget }) => ivetTarget! + 1,
    }),

    ...hiddenCard === "seen" ? ofSeenCard() : ofHiddenCard(hiddenCard),
    slip(
      "hidden-card",
      facts.ignoresAnna(ivetStandsOn),
      { rules: { hiddenCard: -Infinity } },
      "ivet-ignores-anna",
    ),
    ...[Math.floor, Math.ceil].map((whole) =>
      slip(
        "hidden-card",
        facts.roundsLeast(whole === Math.floor, aim),
        aiming(({ annaAtLeast }) => 2 * whole(annaAtLeast! / 2)),
      )
    ),

    ...offsets("limit", OFF_BY.slice(0, 4)).flatMap((by) => {
      const wrong = limit + by;
      return [
        slip(
          "anna-over",
          facts.limit(PLAYERS, wrong, limit),
          { rules: { limit: wrong } },
          by === -1 ? named("limit", "seven-and-a-half-is-over") : undefined,
        ),
        slip("anna-over", facts.limit(["anna"], wrong, limit), limits(wrong, limit)),
        slip("ivet-over", facts.limit(["ivet"], wrong, limit), limits(limit, wrong)),
      ];
    }),
    slip("anna-over", facts.playsOn(), playingOn("anna")),
    slip("anna-over", facts.playsOn(), playingOn("ivet")),
    slip("anna-over", facts.neverOver(), limits(Infinity, limit)),

    slip(
      "faces",
      facts.worth(FACES, 0),
      { rules: facesWorth(0) },
      "faces-worth-nothing",
    ),
    ...offsets("faceCard", [-faceCard, 1, 20 - faceCard]).map((by) => faceCard + by).flatMap((
      worth,
    ) =>
      [{ faceCard: worth }, facesWorth(worth)].map((rules) =>
        slip("faces", worth > limit ? facts.facesGoOver() : facts.worth(FACES, worth), { rules })
      )
    ),
    slip("faces", facts.worth(FACES, 0), {
      readAs: Object.fromEntries(FACES.map((card) => [card, []])),
    }),
    ...FACES.flatMap((card) =>
      [[], [1]].map((cards) =>
        slip("faces", facts.worth([card], 2 * cards.length), { readAs: { [card]: cards } })
      )
    ),
    ...NUMBERS.flatMap((card) =>
      [[], [FACES[0]], [card - 1], [card + 1]].filter(([as]) =>
        as === undefined || SPANISH_CARDS.includes(as)
      ).map((cards) =>
        slip("numbers", facts.worth([card], cards.length && halfPoints(cards[0], rules)), {
          readAs: { [card]: cards },
        })
      )
    ),

    ...([["annaCut", "ivetCut"], ["annaCut"], ["ivetCut"]] as Ending[][]).flatMap((endings) => {
      const when = facts.ending(endings.length > 1 ? "cut" : endings[0]);
      return [
        ...PLAYERS.map((who) =>
          slip(
            "unfinished",
            facts.credits(when, who),
            crediting(endings, () => who),
            endings.length > 1 && who === "anna" ? "unfinished-round-counts" : undefined,
          )
        ),
        slip("unfinished", facts.countsAsTheyStand(when), crediting(endings, ahead)),
      ];
    }),

    // It is no part of any group's choice of games, which would change their marks.
    {
      kind: "rule",
      does: facts.ivetNeverPlays(),
      rule: words["ivet-stands"],
      blames: ["ivet-stands", "hidden-card", "ivet-over", "higher-total", "ties"],
      change: { ivetNeverPlays: true },
    },

    slip("rounds", facts.firstRoundOnly(), { skips: () => Infinity }, "first-round-only"),
    slip("rounds", facts.skipsCard(), { skips: () => 1 }),
    ...(["annaOver", "ivetOver"] as const).flatMap((ending) =>
      [1, Infinity].map((count) =>
        slip("rounds", facts.skipsAfter(facts.ending(ending), count === 1), {
          skips: (round) => endingOf(round, rules) === ending ? count : 0,
        })
      )
    ),
    ...[2, 3, 4].map((leaves) => slip("rounds", facts.leavesCards(leaves), { leaves })),
    slip("rounds", facts.losesLastRound(), {
      winner: (_, isLast) => isLast ? "nobody" : undefined,
    }),
    ...PLAYERS.map((who) =>
      slip("rounds", facts.losesLastRound(who), {
        winner: ({ ivet }, isLast) =>
          isLast && ivet.length > 0 === (who === "ivet") ? "nobody" : undefined,
      })
    ),
  ];
}
