// What a folder of results remembers from one run to the next.

import type { Test } from "@naipe/tutor/exercise/suite";
import { digestOf } from "../classes/digest.ts";
import type { Named } from "./matching.ts";

/** Of the ledger and of the reports that are kept beside it. */
export const FORMAT = 3;

export interface Ledger {
  format: typeof FORMAT;
  exercise: Identity;
  /** Those who have left the class stay, in case they come back. */
  students: Memory[];
  /** The digests of the comments that naipe has put in a worksheet. */
  comments: string[];
}

/** What tells one exercise from another. */
export interface Identity {
  /** Of its problem and file, or of its folder. */
  name: string;
  /** Digests, where the tests are all that is known of it. */
  tests?: { input: string; expected: string }[];
}

/** Marks are from 0 to 100. */
export interface Memory extends Named {
  /** A digest of what they had handed in. */
  submission?: string;
  final?: number;
  /** The marks that naipe has put in their rows of a worksheet, the oldest first. */
  written: number[];
  /** The teacher's own cells in their rows of the last download: marks, and the digests of comments. */
  downloaded?: string[];
  /** What the teacher has given by hand, and for which submission. */
  byHand?: { given: string; submission: string };
}

export async function identityOf(name: string, tests?: Test[]): Promise<Identity> {
  const digests = tests?.map(async ({ input, expected }) => (
    { input: await digestOf(input.trim()), expected: await digestOf(expected.trim()) }
  ));
  return { name, tests: digests && await Promise.all(digests) };
}

/** Tests may be mended, added and removed, or their folder renamed, and the exercise stays the same. */
export function isSameExercise(before: Identity, now: Identity): boolean {
  if (!before.tests || !now.tests) return before.name === now.name && before.tests === now.tests;
  const inputs = new Set(now.tests.map(({ input }) => input));
  if (before.name === now.name) return before.tests.some(({ input }) => inputs.has(input));
  const whole = new Set(now.tests.map(({ input, expected }) => input + expected));
  const kept = before.tests.filter(({ input, expected }) => whole.has(input + expected));
  return kept.length > before.tests.length / 2;
}

/** A school's system may change a comment's markup, so only its words count. */
export function digestOfComment(html: string): Promise<string> {
  return digestOf(html.replace(/<[^>]*>|&#?\w+;/g, "").replace(/[^a-z\d]/gi, ""));
}
