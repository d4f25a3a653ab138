import type { Random } from "@naipe/cards";
import type { Fact } from "@naipe/language/facts";
import type { Case } from "./reference.ts";

/** The ways to get an exercise wrong, and the cases that tell them apart. */
export interface Catalogue<Item = unknown, Change = unknown> {
  /** Of two that explain a program equally well, the earlier is said. */
  slips: Slip<Change>[];
  /** A program with these slips. With none, it is right. */
  model(slips: Slip<Change>[]): Model<Item>;
  /** A small case, aimed at any rule. */
  anyCase(random: Random): Case<Item>;
  /** A case that differs a little from this one. */
  nearby(given: Case<Item>, random: Random): Case<Item>;
  /** To say where a program goes wrong, when no slip says how. */
  traits: Trait<Item>[];
  symmetries: Symmetry<Item>[];
}

export type FindingKind =
  | "format"
  | "crash"
  | "memory"
  | "unstable"
  | "carry-over"
  | "side"
  | "rule"
  | "category"
  | "card-order"
  | "tie-break"
  | "names"
  | "original-rules"
  | "unexplained";

export interface Claim {
  /** Without one, its id is made from `does`. */
  id?: string;
  kind: FindingKind;
  /** The true category of the hands concerned, and the one that they are treated as. */
  category?: string;
  takenFor?: string;
  /** A sentence without its full stop. */
  does: Fact;
  /** A clause that says what is right. */
  rule?: Fact;
  /** The ids of the marks whose rules it breaks. */
  blames?: string[];
}

export interface Slip<Change = unknown> extends Claim {
  change: Change;
  /** The cases that its sentence speaks of, where those are more than the ones that it makes wrong. */
  isAbout?(given: Case): boolean;
  /** It changes the words of answers, and never their meaning. */
  wording?: boolean;
  /** It leaves some answers to chance, so only a share of them are wrong. */
  byChance?: boolean;
  /** What is said in its place, unless the hands are seen to fall among those they are `takenFor`. */
  safer?: Claim;
  /** Slips that share this function are one finding, and it words them. */
  together?(slips: Slip<Change>[]): Claim;
}

export interface Model<Item = unknown> {
  /** Nothing, where the slips do not settle the answer. */
  meaning(given: Case<Item>): string | undefined;
  /** The output for a whole input. */
  lines(items: Item[]): string[];
}

export interface Trait<Item = unknown> {
  /** Completes "when…". */
  when: Fact;
  /** That of one hand, and that of the other, where it names them. */
  category?: string;
  other?: string;
  holds(given: Case<Item>): boolean;
  /** Where one rule decides all such cases: that rule, and the id of its mark. */
  rule?: Fact;
  blames?: string[];
}

/** Something that must not change an answer. A program that it does change has the claim's fault. */
export interface Symmetry<Item = unknown> extends Claim {
  /** The same question, asked in another way. */
  variants(given: Case<Item>, random: Random): Case<Item>[];
  /** The least share of the wrong cases whose variants must all be right. */
  share: number;
}

/** A name for a fact that is the same in every language, such as `misses-flush`. */
export function idOf(fact: Fact): string {
  return wordsOf(fact).join(" ").replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase()
    .replace(/-(?=\d)/g, "minus ").split(/\s+/).filter(Boolean).join("-");
}

function wordsOf(detail: unknown): string[] {
  if (detail === undefined) return [];
  if (Array.isArray(detail)) return detail.flatMap(wordsOf);
  if (typeof detail !== "object") return [`${detail}`];
  const { kind, details } = detail as Fact;
  // These only give a name to their detail.
  const isName = kind === "category" || kind === "part" || kind === "ending";
  return [...isName ? [] : [kind], ...wordsOf(details)];
}
