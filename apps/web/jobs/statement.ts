import { seededRandom } from "@naipe/cards";
import { exerciseOf } from "@naipe/lessons";
import { isSample } from "@naipe/tutor/exercise/suite";
import { type Chosen, inEveryLanguage, problemOf, type Text } from "./job.ts";

export interface Stated {
  title: Text;
  task: Text;
  rules: Text[];
  input: Text;
  output: Text;
  credit: Text;
  sample: { input: string; expected: string };
}

export async function stateExercise(chosen: Chosen): Promise<Stated> {
  const { statement, suite } = await exerciseOf((await problemOf(chosen)).choice);
  const sample = suite(seededRandom(1)).tests.findLast(isSample)!;
  const [title, task, input, output, credit, ...rules] = await Promise.all(
    [
      statement.title,
      statement.task,
      statement.input,
      statement.output,
      statement.credit,
      ...statement.rules,
    ].map(inEveryLanguage),
  );
  return {
    title,
    task,
    rules,
    input,
    output,
    credit,
    sample: { input: sample.input, expected: sample.expected },
  };
}
