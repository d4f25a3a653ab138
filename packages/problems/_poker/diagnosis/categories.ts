// One cause shows in several categories. This gathers misreadings into findings, and words them.

import { type Fact, joined } from "@naipe/language/facts";
import type { Category, Rules } from "@naipe/poker-rules";
import type { Hand } from "../hand.ts";
import { ALWAYS } from "./conditions.ts";
import type { Slip } from "./examination.ts";
import type { Misreading } from "./misreadings.ts";
import { slipFacts } from "./phrases/mod.ts";

/** The categories that programs usually recognise by way of others. */
const MADE_OF: Partial<Record<Category, Category[]>> = {
  "straight flush": ["straight", "flush"],
  "full house": ["pair", "three of a kind"],
  "two pairs": ["pair"],
};

/** A hand that is missed, or invented, because a part of it is. */
function followsFrom(effect: Misreading, cause: Misreading): boolean {
  const [whole, part] = effect.promoted
    ? [effect.takenFor, cause.takenFor]
    : [effect.category, cause.category];
  if (effect.promoted !== cause.promoted || cause.outOfOrder) return false;
  return Boolean(whole && part && MADE_OF[whole]?.includes(part)) &&
    (effect.promoted || effect.takenFor !== part);
}

function isSameSlip(a: Misreading, b: Misreading): boolean {
  if (a.promoted !== b.promoted || a.outOfOrder !== b.outOfOrder) return false;
  const sameTarget = a.takenFor === b.takenFor || !a.takenFor || !b.takenFor;
  if (a.category === b.category) {
    return sameTarget && [a, b].every(({ condition }) => condition?.about !== "wheel") ||
      !b.condition;
  }
  const aboutSuits = [a, b].every(({ condition }) =>
    condition?.about === "suits" || condition?.about === "writing"
  );
  const sameCondition = a.condition === b.condition && a.condition !== ALWAYS;
  return sameTarget &&
    (a.promoted
      ? sameCondition || aboutSuits || !b.condition
      : sameCondition && a.takenFor === "flush");
}

export function categorySlips(found: Misreading[], rules: Rules): Slip[] {
  const touches = (hand: Hand): boolean =>
    found.some(({ category, condition, promoted, takenFor }) => {
      // What is promoted by mistake may land so low that only its own category shows it.
      const below = promoted && takenFor && condition && condition !== ALWAYS &&
        hand.level < rules.categories.indexOf(takenFor);
      return (below || hand.category === category) && (condition?.holds(hand) ?? true);
    });
  const causes = found.filter((effect) => !found.some((cause) => followsFrom(effect, cause)));
  const groups: Misreading[][] = [];
  for (const misreading of causes.toSorted((a, b) => Number(!a.condition) - Number(!b.condition))) {
    const group = groups.find(([first]) => isSameSlip(first, misreading));
    if (group) group.push(misreading);
    else groups.push([misreading]);
  }
  return groups.map((group) => ({ ...slipOf(group, rules), touches }));
}

function slipOf(group: Misreading[], rules: Rules): Slip {
  const [first] = group, { category, takenFor, condition, promoted, outOfOrder, byWriting } = first;
  const alike = group.filter((other) => other.condition === condition);
  const alternatives = group.filter((other) => other.condition && other.category === category);
  // Either several conditions in one category or one in several, so that the sentence stays true.
  const said = alternatives.length > 1 ? alternatives : alike;
  const subject = [...new Set(said.map((each) => each.category))].map((each) =>
    slipFacts.category(each)
  );
  const target = takenFor && slipFacts.category(takenFor);
  const claim = !target
    ? slipFacts.misranks(subject, promoted)
    : outOfOrder
    ? slipFacts.putsPast(subject, promoted, target)
    : slipFacts.takesFor(subject, target);
  const when = !condition
    ? joined` ${byWriting ? slipFacts.inSomeWritings() : slipFacts.inSomeHands()}`
    : condition === ALWAYS
    ? ""
    : joined` ${slipFacts.when([...new Set(said.map((each) => each.condition!.words))])}`;
  return {
    kind: byWriting ? "card-order" : "category",
    category,
    takenFor,
    does: joined`${claim}${when}${
      said.some(({ sometimes }) => sometimes) ? slipFacts.notAlways() : ""
    }`,
    rule: ruleFor(first, rules),
    wrong: said.reduce((sum, { wrong }) => sum + wrong, 0),
    tried: said.reduce((sum, { tried }) => sum + tried, 0),
    examples: first.examples,
    vague: !condition && !takenFor && !byWriting,
  };
}

function ruleFor(
  { category, takenFor, condition, promoted, outOfOrder, byWriting }: Misreading,
  rules: Rules,
): Fact {
  if (condition?.about === "wheel") return slipFacts.wheelRule(rules.wheel);
  if (condition?.about === "wrap") return slipFacts.wrapRule();
  const [better, worse] = promoted && takenFor ? [takenFor, category] : [category, takenFor];
  if (outOfOrder) return slipFacts.beats(slipFacts.category(better), slipFacts.category(worse!));
  const definition = slipFacts.definition(better);
  return byWriting
    ? joined`${definition}; ${slipFacts.writingRule()}`
    : promoted
    ? definition
    : joined`${definition}; ${slipFacts.bestFitRule()}`;
}
