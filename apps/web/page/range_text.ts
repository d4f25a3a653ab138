// A click on the grid changes only the parts of a range that have its hands.

import { type Card, formatCard, rankOf, suitOf } from "@naipe/cards";
import { type Combination, parseRange, type Rules } from "@naipe/poker-rules";
import { cardsIn } from "@naipe/table/table";

const LETTERS = "23456789TJQKA";
/** Any other part is left as it was typed, and a weight of 0 takes a kind out of it. */
const WHOLE_KINDS = /^\s*(random|[\dTJQKA]{2,4}[so]?(\+|-\w+)?|([\dTJQKA]+[cdhs]){2})\s*$/i;

/** `AA`, `AKs` or `AKo`. */
export function kindOf([high, low]: Card[]): string {
  const suits = rankOf(high) === rankOf(low) ? "" : suitOf(high) === suitOf(low) ? "s" : "o";
  return formatCard(high)[0] + formatCard(low)[0] + suits;
}

/** Nothing for a part that is still being typed. The result says what is wrong with it. */
function combinationsIn(text: string, rules: Rules): Combination[] {
  try {
    return parseRange(text, rules);
  } catch {
    return [];
  }
}

const partsOf = (text: string): string[] => text.split(/[,;]/).filter((part) => part.trim());

export function heldIn(text: string, rules: Rules): Combination[] {
  const whole = combinationsIn(text, rules);
  if (whole.length > 0) return whole;
  const readable = partsOf(text).filter((part) =>
    combinationsIn(part.split(":")[0], rules).length > 0
  );
  return combinationsIn(readable.join(), rules);
}

/** Whether it names several hands, or has a part that is more than cards. */
export function looksLikeRange(text: string, rules: Rules): boolean {
  return combinationsIn(text, rules).length > 1 ||
    partsOf(text).some((part) => !cardsIn(part) && combinationsIn(part, rules).length > 0);
}

/** That of a hand which is wholly in the range. Some tools write it as 100. */
export function fullWeight(held: Combination[]): number {
  return held.reduce((most, { weight }) => Math.max(most, weight), 1);
}

export function withKind(text: string, kind: string, weight: number): string {
  const others = partsOf(text).filter((part) => part.trim() !== `${kind}:0`);
  return listed([...others, weight === 1 ? kind : `${kind}:${weight}`]);
}

/** Without the space, `KK:0,22` would have a decimal comma. */
const listed = (parts: string[]): string => parts.join().replace(/([:@]\d+,)(?=\d+(,|$))/g, "$1 ");

export function withoutKind(text: string, kind: string, rules: Rules): string {
  const rest = partsOf(text).flatMap((part) => {
    const [, hands, weight] = /^([^:@]*)(.*)$/s.exec(part)!;
    if (!WHOLE_KINDS.test(hands) || /[\s;[]/.test(weight.trim())) return part;
    const kinds = new Set(combinationsIn(hands, rules).map(({ cards }) => kindOf(cards)));
    return kinds.delete(kind) ? shortest([...kinds]).map((each) => each + weight) : part;
  });
  const isStillHeld = heldIn(listed(rest), rules).some(({ cards }) => kindOf(cards) === kind);
  return listed(isStillHeld ? [...rest, `${kind}:0`] : rest);
}

/** Whole kinds, with each run of them written as one. */
function shortest(kinds: string[]): string[] {
  const step = (kind: string): number => LETTERS.indexOf(kind[1]);
  const lines = Map.groupBy(kinds, (kind) => kind[2] ? kind[0] + kind[2] : "");
  return [...lines.values()].flatMap((line) => {
    const runs = Map.groupBy(line.sort((a, b) => step(a) - step(b)), (kind, i) => step(kind) - i);
    return Array.from(runs.values(), (run) => {
      const [first] = run,
        last = run.at(-1)!,
        top = last[2] ? LETTERS.indexOf(last[0]) - 1 : LETTERS.length - 1;
      return first === last ? first : step(last) === top ? `${first}+` : `${first}-${last}`;
    });
  });
}
