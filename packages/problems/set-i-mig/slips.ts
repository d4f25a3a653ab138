import { SPANISH_CARDS } from "@naipe/cards";
import type { Finding } from "@naipe/exercise/diagnosis";
import type { Fact } from "@naipe/language/facts";
import { halfPoints, type Player } from "@naipe/set-i-mig";
import { type Credit, type Ending, faces, type Play, RIGHT } from "./misplay.ts";
import { gameFacts } from "./phrases/mod.ts";

/** One thing that a program may get wrong, with its words. */
export interface Misplay extends Pick<Finding, "kind" | "does" | "rule"> {
  change: Partial<Play>;
}

const upTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, i) => i);
const slip = (change: Partial<Play>, does: Fact, rule: Fact): Misplay => ({
  kind: "rule",
  change,
  does,
  rule,
});

const CREDITS: Credit[] = ["anna", "ivet", "nobody"];
const ENDINGS: Ending[] = ["annaOver", "ivetOver", "tie", "annaHigher", "ivetHigher"];
const LIMITS = [14, 16, 13, 17, 18, 19, 20, 12, 11, 10, Infinity];
const PLAYERS: Player[] = ["anna", "ivet"];
const facts = gameFacts;

/** Of two that explain a program equally well, the earlier is said. */
export const SLIPS: Misplay[] = [
  { ...slip({ swapped: true }, facts.swapsScores(), facts.scoreRule()), kind: "format" as const },
  ...ENDINGS.flatMap((ending) =>
    CREDITS.map((credit) =>
      slip(
        { [ending]: credit } as Partial<Record<Ending, Credit>>,
        facts.credits(facts.ending(ending), credit),
        facts.endingRule(facts.ending(ending), RIGHT[ending]),
      )
    )
  ),
  slip({ annaHigher: "ivet", ivetHigher: "anna" }, facts.lowerWins(), facts.higherRule()),
  ...upTo(17).map((total) =>
    slip({ annaStandsOn: total }, facts.standsOn("anna", total), facts.annaRule())
  ),
  slip({ ivetStandsOn: 0 }, facts.noMinimum(), facts.ivetRule()),
  ...upTo(17).map((total) =>
    slip({ ivetStandsOn: total }, facts.standsOn("ivet", total), facts.ivetRule())
  ),
  slip({ hiddenCard: "seen" }, facts.seesHidden(), facts.leastRule()),
  slip({ hiddenCard: -Infinity }, facts.ignoresAnna(), facts.ivetRule()),
  ...[0, 2, 3, 4, -1, -2].map((worth) =>
    slip({ hiddenCard: worth }, facts.countsHidden(worth), facts.leastRule())
  ),
  slip({ hidesLast: true }, facts.hidesLast(), facts.leastRule()),
  slip({ ivetNeedsEither: true }, facts.needsEither(), facts.ivetRule()),
  slip({ ivetPlaysOn: true }, facts.playsOn(), facts.overRule()),
  ...LIMITS.map((limit) =>
    slip({ annaLimit: limit, ivetLimit: limit }, facts.limit(PLAYERS, limit), facts.overRule())
  ),
  ...PLAYERS.flatMap((who) =>
    LIMITS.map((limit) =>
      slip({ [`${who}Limit`]: limit }, facts.limit([who], limit), facts.overRule())
    )
  ),
  slip({ ...faces(0), hiddenCard: 0 }, facts.worth([10, 11, 12], 0), facts.worthRule()),
  ...[0, 2, 3, 4, 10, 20].map((worth) =>
    slip(faces(worth), facts.worth([10, 11, 12], worth), facts.worthRule())
  ),
  ...[-2, -1, 1, 2].map((more) =>
    slip(
      Object.fromEntries(
        SPANISH_CARDS.slice(0, 7).map((card) => [`worth${card}`, halfPoints(card) + more]),
      ),
      facts.shiftsNumbers(more),
      facts.worthRule(),
    )
  ),
  ...SPANISH_CARDS.flatMap((card) =>
    upTo(16).map((worth) =>
      slip({ [`worth${card}`]: worth }, facts.worth([card], worth), facts.worthRule())
    )
  ),
  ...[...PLAYERS, "ahead" as const].flatMap((credit) => [
    slip(
      { cutInAnnas: credit, cutInIvets: credit },
      facts.credits(facts.cutShort(), credit),
      facts.unfinishedRule(),
    ),
    slip(
      { cutInAnnas: credit },
      facts.credits(facts.cutShort("anna"), credit),
      facts.unfinishedRule(),
    ),
    slip(
      { cutInIvets: credit },
      facts.credits(facts.cutShort("ivet"), credit),
      facts.unfinishedRule(),
    ),
  ]),
  slip({ lastRoundLost: true }, facts.losesLastRound(), facts.roundsRule()),
  slip({ firstRoundOnly: true }, facts.firstRoundOnly(), facts.roundsRule()),
  slip({ skipsCard: true }, facts.skipsCard(), facts.roundsRule()),
  ...PLAYERS.flatMap((who) =>
    [1, 2].map((total) =>
      slip({ [`${who}Holds`]: total }, facts.startsWith(who, total), facts.roundsRule())
    )
  ),
  ...[1, -1].flatMap((count) => [
    slip(
      { annaStartsAt: count, ivetStartsAt: count },
      facts.startsAt(count, count),
      facts.scoreRule(),
    ),
    slip({ annaStartsAt: count }, facts.startsAt(count, 0), facts.scoreRule()),
    slip({ ivetStartsAt: count }, facts.startsAt(0, count), facts.scoreRule()),
  ]),
].filter(({ change }) =>
  Object.entries(change).some(([dial, value]) => RIGHT[dial as keyof Play] !== value)
);
