// Slips that were seen in public programs, and what must be said of each.

import { assertNotEquals } from "@std/assert";
import { assertSays, reportOn } from "./fakes.ts";
import { withSlips } from "./slips.ts";

export const SEEN_IN_REAL_PROGRAMS = {
  "misses-high-four": /^category\|four of a kind\|three of a kind\|.*higher than its other/,
  "misses-high-three": /^category\|three of a kind\|pair\|.*higher than its other/,
  "lower-pair-first": /^tie-break\|two pairs\|\|.*lower pair before/,
  "sides-from-lowest": /^tie-break\|pair\|\|.*from the lowest/,
  "sides-as-written": /^card-order\|pair\|\|.*does not sort/,
  "span-of-four": /^category\|high card\|straight\|.*four above its lowest/,
  "straights-miss-ten": /^category\|straight\|high card\|.*10/,
  "black-for-white": /^side\|two pairs\|/,
  "extra-answer": /^format\|.*1 answer too many/,
  "debug-line": /^format\|.*"checking hands"/,
  "prompt": /^format\|.*"Enter the cards:"/,
};

export const slipsOf = (name) =>
  Object.keys(SEEN_IN_REAL_PROGRAMS).filter((slip) =>
    name === "poker-hands" || slip !== "black-for-white"
  );

/** Each finding fits a pattern, and its example is answered wrongly. */
export async function assertFinds(name, slips, patterns) {
  const program = withSlips(name, ...slips), { said, findings } = await reportOn(name, program);
  assertSays(said, patterns ?? slips.map((slip) => SEEN_IN_REAL_PROGRAMS[slip]), `${slips}`);
  for (const { example: { input } } of findings) {
    assertNotEquals(program(input), withSlips(name)(input));
  }
}
