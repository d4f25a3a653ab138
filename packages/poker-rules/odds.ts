import { seededRandom } from "@naipe/cards";
import type { Count } from "./_any_game.ts";
import { methodsFor } from "./_methods.ts";
import type { Combination } from "./_partly_known.ts";
import { readSpot } from "./_spot.ts";
import type { TableOptions } from "./best_hand.ts";
import { NoDealError, wrongArgument } from "./errors.ts";
import { PLACES } from "./fast/table.ts";
import { type Cards, checkOptions } from "./input.ts";
import type { RangeWarning } from "./range.ts";
import type { Category, Rules } from "./rules.ts";

/** The table so far, and how to sample. */
export interface OddsOptions extends TableOptions {
  /** Sample this many deals, even where counting them all would be quick. */
  samples?: number | undefined;
  /** The seed for sampling, 1 unless given. */
  seed?: number | undefined;
  /** Count every deal, however long that takes. */
  exact?: boolean | undefined;
  /** Also give each hand's `categories`, which takes up to a quarter longer. */
  categories?: boolean | undefined;
  /** Called every few milliseconds of long work, with the share that is done. */
  onProgress?: ((share: number) => void) | undefined;
  /** Once it is aborted, as from `onProgress`, the work stops and its reason is thrown. */
  signal?: { throwIfAborted(): void } | undefined;
}

/** How one hand fares. */
export interface HandOdds {
  /** The deals in which it takes the whole pot. Weights make these counts fractional. */
  wins: number;
  /** The deals in which it takes a part of the pot. */
  ties: number;
  /** Its share of all the pots, from 0 to 1. */
  equity: number;
  /** In a hi-lo game, the part of `equity` that its high takes. That is a whole pot when there is no low. */
  high?: number;
  /** The part that its low takes. */
  low?: number;
  /** If they were asked for: for each category of the rules, the share of the deals in which it ends as that. */
  categories?: Partial<Record<Category, number>>;
}

/** How all the hands fare. */
export interface Odds {
  /** How many deals of hands and board were counted. */
  deals: number;
  /** Whether they were all the possible ones. */
  exact: boolean;
  /** With 95% confidence or more, a sampled share is within this of the true one. 0 if exact. */
  margin: number;
  /** In the order given. */
  hands: HandOdds[];
  /** Absent unless a part of a range may have been meant in another way. */
  warnings?: RangeWarning[];
}

const QUICK_SECONDS = 1;
/** Ranges that nearly always clash get a smaller sample, after so many tries for each deal wanted. */
const MOST_TRIES = 20;
const FEWEST_SAMPLES = 1000;
/** Whatever was asked for, sampling ends when its patience is spent and deals are rarer than this. */
const RAREST = 10_000;

/**
 * The chances of each hand, range or `random` once all the cards are dealt: exact where that is quick, and
 * otherwise from a seeded sample.
 *
 * ```ts
 * import { odds } from "@naipe/poker-rules";
 * import { assertEquals } from "@std/assert";
 *
 * const { deals, exact, hands } = odds(["AhKh", "QsQd"], { board: "2h 7h 9c Js" });
 * assertEquals([deals, exact, hands[0].wins], [44, true, 15]);
 * assertEquals(odds(["QQ+,AKs", "22+,A2s+"]).hands[0].equity.toFixed(4), "0.7040");
 * ```
 */
export function odds(
  hands: readonly (Cards | readonly Combination[])[],
  options: OddsOptions = {},
): Odds {
  checkOptions(options, ["samples", "seed", "exact", "categories", "onProgress", "signal"]);
  const spot = readSpot(hands, options), { samples, seed = 1, exact, onProgress, signal } = options;
  if (samples !== undefined && !(Number.isSafeInteger(samples) && samples > 0)) {
    throw new RangeError(`cannot sample ${samples} deals: expected a whole number above 0`);
  }
  if (samples !== undefined && exact) throw new RangeError("cannot both sample and count exactly");
  checkKinds(options);
  signal?.throwIfAborted();
  const warned = spot.warnings.length > 0 && { warnings: spot.warnings };
  const methods = methodsFor(spot, (share) => {
    onProgress?.(Math.min(1, share));
    signal?.throwIfAborted();
  }, !!options.categories);
  const named = options.categories ? spot.rules.categories : undefined;

  const [quickest] = methods.exact;
  if (exact || samples === undefined && quickest.seconds <= QUICK_SECONDS) {
    return { ...totals(quickest.count(), spot.rules, named), exact: true, margin: 0, ...warned };
  }
  const count = samples ?? methods.samples;
  const shareDone = (deals: number, tries: number): number =>
    Math.max(
      deals / count,
      tries / (methods.patience + RAREST * deals),
      samples ? 0 : Math.min(deals / FEWEST_SAMPLES, tries / (MOST_TRIES * count)),
    );
  const sampled = methods.sample(seededRandom(seed), count, shareDone);
  if (sampled.deals === 0) throw new NoDealError(true);
  // No share between 0 and 1 has a standard deviation above a half.
  const margin = 1.96 * 0.5 / Math.sqrt(sampled.deals);
  return { ...totals(sampled, spot.rules, named), exact: false, margin, ...warned };
}

function checkKinds({ seed = 1, exact = false, onProgress, signal }: OddsOptions): void {
  if (!Number.isFinite(seed)) throw wrongArgument("the seed", seed, "a number");
  if (typeof exact !== "boolean") throw wrongArgument("exact", exact, "true or false");
  if (onProgress && typeof onProgress !== "function") {
    throw wrongArgument("onProgress", onProgress, "a function");
  }
  if (signal && !signal.throwIfAborted) throw wrongArgument("the signal", signal, "an AbortSignal");
}

function totals(
  { tally, deals }: Count,
  rules: Rules,
  named?: Rules["categories"],
): Pick<Odds, "deals" | "hands"> {
  const { total, wins, ties, shares, lows, categories } = tally, scale = deals / total;
  return {
    deals,
    hands: Array.from(shares, (share, seat) => ({
      wins: wins[seat] * scale,
      ties: ties[seat] * scale,
      equity: share / total,
      ...rules.wins === "high-low" &&
        { high: (share - lows[seat]) / total, low: lows[seat] / total },
      ...named && {
        categories: Object.fromEntries(
          named.map((
            name,
            place,
          ) => [name, Math.max(0, categories[PLACES * seat + place]) / total]),
        ),
      },
    })),
  };
}
