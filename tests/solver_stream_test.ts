import { seededRandom } from "@naipe/cards";
import { inputText } from "@naipe/exercise/reference";
import { loadProblem, PROBLEM_NAMES } from "@naipe/problems";
import { solveText } from "@naipe/streaming/solve";
import { solverStream } from "@naipe/streaming/solver_stream";
import { assertEquals } from "@std/assert";

Deno.test("a stream gives the answers of the whole text, however it is cut", async () => {
  for (const name of PROBLEM_NAMES) {
    const problem = await loadProblem(name), { reference } = await problem.exercise();
    const text = inputText(reference.format, [...reference.generate(seededRandom(1), 9000)])
        .trimEnd(),
      bytes = new TextEncoder().encode(text);
    for (const size of [997, 300_000]) {
      const chunks = Array.from(
        { length: Math.ceil(bytes.length / size) },
        (_, i) => bytes.subarray(i * size, (i + 1) * size),
      );
      const solved = await Array.fromAsync(
        ReadableStream.from(chunks).pipeThrough(solverStream(problem.solver(), "a")),
      );
      assertEquals(
        await new Blob(solved.map(({ bytes }) => bytes)).text(),
        solveText(problem, text),
      );
    }
  }
});
