// Every slip that has a name, and pairs of the slips that real programs have.

import { seededRandom } from "@naipe/cards";
import { PROBLEM_NAMES } from "@naipe/solvers";
import { textReader } from "@naipe/streaming/solve";
import { sample } from "@naipe/tutor/exercise/lists";
import { assert, assertEquals } from "@std/assert";
import { examFor, reportOn } from "../support/fakes.ts";
import { assertFinds, slipsOf } from "../support/real_slips.ts";
import { withSlips } from "../support/slips.ts";

for (const name of PROBLEM_NAMES) {
  Deno.test(`${name}: each named slip is caught, shrunk and named, and costs little`, async () => {
    const { catalogue, suite, reference: { validator, format } } = await examFor(name);
    const isLegal = (text) => [...validator(textReader(text))].length === 0;
    const named = catalogue.slips.filter(({ id }) => id);
    assert(named.length >= 8);
    const inSuite = new Set(suite.tests.map(({ input }) => input));
    for (const input of inSuite) assert(isLegal(input));
    for (const { id } of named) {
      const { verdict, failure, findings, ids, credit } = await reportOn(name, (input) => {
        assert(inSuite.has(input) || isLegal(input), input);
        return withSlips(name, id)(input);
      });
      assertEquals([verdict, ids], ["WA", [id]]);
      assertEquals(findings.map(({ rule }) => Boolean(rule)), [true], id);
      assert(findings[0].example.input.length < 60, findings[0].example.input);
      const size = id.endsWith("not-reset") ? 2 : format.size.least;
      assertEquals(format.read(textReader(failure.input)).length, size, id);
      assert(failure.input.length < 60 && failure.why, failure.input);
      assert(credit >= 70 && credit < 100, `${id}: ${credit}`);
    }
  });
}

/** Both would have to be in one line of a program. */
const EXCLUSIVE = ["sides-from-lowest sides-as-written", "lower-pair-first black-for-white"];
/** Where one slip changes what the other does. */
const TOGETHER = {
  "debug-line prompt": [/"Enter the cards: checking hands"/],
};
const EASILY_MISREAD = [
  "misses-high-three lower-pair-first",
  "misses-high-four span-of-four",
  "extra-answer prompt",
];

for (const name of ["poker-hands", "poker-race"]) {
  const slips = slipsOf(name);
  const pairs = slips.flatMap((first, i) => slips.slice(i + 1).map((second) => [first, second]))
    .filter((pair) => !EXCLUSIVE.includes(pair.join(" ")));
  // `deno task slips` tries every pair.
  const tried = new Set([
    ...sample(pairs, Deno.args.includes("all") ? Infinity : 6, seededRandom(1)),
    ...pairs.filter((pair) => EASILY_MISREAD.includes(pair.join(" "))),
  ]);
  for (const pair of tried) {
    Deno.test(
      `${name}: ${pair.join(" with ")} gets its findings and no other`,
      () => assertFinds(name, pair, TOGETHER[pair.join(" ")]),
    );
  }
}
