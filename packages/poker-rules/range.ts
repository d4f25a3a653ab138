import { rankOf } from "@naipe/cards";
import { type Combination, setOf } from "./_partly_known.ts";
import { handsIn, NUMBER, plainCards, risingConnectors } from "./_spellings.ts";
import { UnknownRangeError, wrongArgument } from "./errors.ts";
import { checkRules } from "./input.ts";
import { cardsDealt, type Rules, STANDARD } from "./rules.ts";

/** A part of a range that may have been meant in another way than it was read. */
export interface RangeWarning {
  /** As it was written. */
  part: string;
  /** A `+` on connectors, a weight above 1, a comma between digits, or a percentage of hands. */
  kind: "plus" | "weight" | "comma" | "order";
  /** How to write the other reading, if there is a way. */
  other?: string;
  /** How it was read, and the other reading, in words. */
  message: string;
}

const EXPECTED = "expected the like of AhKh, Ac??, QQ, AKs, QQ+, A2s+, 22-66, T9s-65s, QQ:0.5, " +
  "QQ@50, 15% or random";
const TAG = /\[(\/?)(\d+\.?\d*)\]/;
const WEIGHTED = new RegExp(`^([^:@]*)(?:([:@])${NUMBER}(%?))?$`);
/** A weight or a percentage that a comma may be the decimal point of. */
const COMMA = /[^\s,;]{0,20}?(?:[:@]\d+,\d+(?=[\s,;[]|$)|\b(?<![.])\d+,\d+%)/g;

const MESSAGES: Record<RangeWarning["kind"], (part: string, other?: string) => string> = {
  plus: (part, other) =>
    `${part} is read as ${part.slice(0, -1)} alone. For the higher connectors too, write ${other}`,
  weight: (part, other) =>
    `${part} is read as so many times the weight of a plain hand. For a percentage, write ${other}`,
  comma: (part, other) => `${part} is read as two parts. For a decimal number, write ${other}`,
  order: (part) =>
    `${part} is read as the best hands by equity against three random hands. Other tools order them differently`,
};

/**
 * The combinations of a range. One that is named twice has its last weight. `onWarning` hears of
 * each part that other tools read in another way.
 *
 * ```ts
 * import { parseRange } from "@naipe/poker-rules";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(parseRange("QQ+, AKs").length, 22);
 * assertEquals(parseRange("AK, AhKh:0.5").filter(({ weight }) => weight < 1).length, 1);
 * ```
 */
export function parseRange(
  text: string,
  rules: Rules = STANDARD,
  onWarning?: (warning: RangeWarning) => void,
): Combination[] {
  if (typeof text !== "string") throw wrongArgument("the range", text, 'text, such as "QQ+,AKs"');
  if (onWarning !== undefined && typeof onWarning !== "function") {
    throw wrongArgument("onWarning", onWarning, "a function");
  }
  checkRules(rules);
  const warn = (kind: RangeWarning["kind"], part: string, other?: string): void =>
    onWarning?.({ part, kind, other, message: MESSAGES[kind](part, other) });
  for (const [part] of text.matchAll(COMMA)) {
    const other = part.replace(",", ".");
    if (!/[:@]0,|,(\d|\d{3,})$/.test(part)) warn("comma", part, other);
    else {
      const expected = `for a decimal number write ${other}, and for two parts add a space`;
      throw new UnknownRangeError(part, expected);
    }
  }

  // A range is of one deck's cards, and games with no board have it of two.
  const game = { ...rules, decks: 1, noBoard: false };
  const combinations = new Map<number, Combination>(), parts = weightedParts(text, game);
  const hasPlainWeights = parts.some(({ weight }) => weight > 0 && weight <= 1);
  for (const { part, hands, weight } of parts) {
    const named = handsIn(hands, game);
    if (!named) throw new UnknownRangeError(toBlame(parts, game) ?? part, EXPECTED);
    if (named.some((hand) => hand.some((each) => rankOf(each) < rules.lowestRank))) {
      throw new UnknownRangeError(part, `these rules have no cards below ${rules.lowestRank}`);
    }
    for (const cards of named) {
      combinations.set(setOf(cards), { cards: cards.sort((a, b) => b - a), weight });
    }
    const rising = risingConnectors(hands);
    if (rising) warn("plus", hands, rising);
    if (hands.endsWith("%")) warn("order", hands);
    if (weight > 1 && weight <= 100 && hasPlainWeights) warn("weight", part, `${hands}@${weight}`);
  }
  return [...combinations.values()].filter(({ weight }) => weight > 0);
}

interface Part {
  /** With its weight, and without. */
  part: string;
  hands: string;
  weight: number;
}

/** In `Ah Kx` neither word is a hand, but the first is at least a card. */
function toBlame(parts: Part[], rules: Rules): string | undefined {
  return parts.find(({ hands }) => plainCards(hands)?.length !== 1 && !handsIn(hands, rules))?.part;
}

function weightedParts(text: string, rules: Rules): Part[] {
  const [untagged, ...rest] = text.split(TAG), parts: Part[] = [];
  const add = (text: string, tagged?: number): void => {
    for (const part of partsIn(text, rules)) {
      const [, hands, sign, number = "1", percent] = WEIGHTED.exec(part) ?? [];
      const isShare = sign === "@" || percent, weight = Number(number) / (isShare ? 100 : 1);
      if (!hands || weight === Infinity || isShare && weight > 1 || sign && tagged !== undefined) {
        throw new UnknownRangeError(part, EXPECTED);
      }
      parts.push({ part, hands, weight: tagged ?? weight });
    }
  };
  const addBetween = (text: string): void => {
    const bare = text.trim().replace(/^[,;]/, "");
    if (bare.trim()) add(bare);
  };
  if (rest.length === 0) add(untagged);
  else addBetween(untagged);
  for (let at = 0; at < rest.length; at += 6) {
    const [slash, percent, inside, endSlash, endPercent, after] = rest.slice(at, at + 6);
    if (slash || !endSlash || Number(percent) !== Number(endPercent) || Number(percent) > 100) {
      throw new UnknownRangeError(`[${slash}${percent}]`, "expected the like of [50]AA,KK[/50]");
    }
    add(inside, Number(percent) / 100);
    addBetween(after);
  }
  return parts;
}

/** Spaces part them too, except within one hand's cards. */
function partsIn(text: string, rules: Rules): string[] {
  return text.trim().replace(/[,;]$/, "").split(/[,;]/).flatMap((piece) => {
    const tight = piece.trim().replace(/\s+/g, " ").replace(/ ?([:@-]) ?/g, "$1");
    const cards = plainCards(tight.split(/[:@]/)[0].replaceAll("??", "As"));
    return cards?.length === cardsDealt(rules) ? [tight] : tight.split(" ");
  });
}
