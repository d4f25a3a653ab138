import { assertEquals } from "@std/assert";
import { examFor } from "../../../tests/support/fakes.ts";
import { trialOf } from "../adapters/trial.ts";
import { learnPieces } from "./piece_reader.ts";

Deno.test("an answer is read from another line where the usual one looks new", async () => {
  const exam = await examFor("poker-hands");
  const result = (kind, word) => `[${kind},${word}]\nwinner = ${word}`;
  const words = { "Black": "one", "White": "other", "Tie.": "nobody" };
  const samples = trialOf(exam).rights.map((right) => ({
    right,
    piece: result("usual", words[right]),
  }));
  const { read } = learnPieces(exam.reference.answers, samples);
  assertEquals(read(result("rare", "other")).meaning, "White");
  assertEquals(read(result("rare", "oops")).meaning, undefined);
});
