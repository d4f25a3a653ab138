import { assert, assertEquals } from "@std/assert";
import { lineByLine, reportOn, reportOnStarts } from "../../../tests/support/fakes.ts";
import { withSlips } from "../../../tests/support/slips.ts";
import { shownAs } from "./shown.ts";

Deno.test("a group that fails for another rule's sake is not crossed", async () => {
  const { lost, crossed, marks } = await reportOn(
    "poker-hands",
    withSlips("poker-hands", "no-pair"),
  );
  assert(lost.includes("card-order"));
  assertEquals(crossed, ["pair", "suite"]);
  assertEquals(marks.find(({ id }) => id === "card-order").shown, "unknown");
  assertEquals(marks.find(({ id }) => id === "flush").shown, "right");
});

Deno.test("a rule that a finding goes against gets no tick, though its group passed", () => {
  const mark = { id: "faces", passed: 12, tried: 12, basis: "every set" };
  assertEquals(shownAs(mark, [mark], [{ blames: ["ties"] }]), "right");
  assertEquals(shownAs(mark, [mark], [{ blames: ["faces"] }]), "unknown");
});

Deno.test("one set of several proves a rule only if the findings explain the others", () => {
  const mark = { id: "faces", passed: 12, tried: 12, basis: "one set" };
  assertEquals(shownAs(mark, [mark], [{ blames: ["ties"] }]), "right");
  assertEquals(shownAs(mark, [mark], [{ isVague: true }]), "unknown");
});

Deno.test("a fault that has no known place leaves no rule with a tick", () => {
  const mark = { id: "faces", passed: 12, tried: 12, basis: "every set" };
  assertEquals(shownAs(mark, [mark], [{ isVague: true, trait: {} }]), "right");
  assertEquals(shownAs(mark, [mark], [{ isVague: true, kind: "format" }]), "right");
  assertEquals(shownAs(mark, [mark], [{ isVague: true }]), "unknown");
});

Deno.test("a program that takes a run for each case gets no tick from sets that it was not asked", async () => {
  const right = withSlips("poker-hands");
  // Between two hands that have a pair, it goes by a rule that no slip has.
  function strange(line) {
    const ranks = line.match(/\b[2-9TJQKA](?=[CDHS]\b)/g);
    const hands = [ranks.slice(0, 5), ranks.slice(5)];
    const [black, white] = hands.map((hand) => hand.toSorted()[1]);
    const havePairs = hands.every((hand) => new Set(hand).size === 4);
    return havePairs && black !== white
      ? `${black > white ? "Black" : "White"} wins.\n`
      : right(line);
  }
  async function flushShownFor(program) {
    const { marks } = await reportOnStarts("poker-hands", program, { isFree: true });
    return marks.find(({ id }) => id === "flush").shown;
  }
  const firstLine = (logic) => ({ stdin }) => logic(stdin.split("\n")[0]);
  assertEquals(await flushShownFor(({ stdin }) => lineByLine(strange)(stdin)), "right");
  assertEquals(await flushShownFor(firstLine(strange)), "unknown");
  assertEquals(await flushShownFor(firstLine(right)), "right");
});
