import type { Choice } from "@naipe/solvers/contract/problem";
import type { WholeExercise } from "@naipe/tutor/exercise/exercise";

type Lesson = { exercise(choice: Choice): Promise<WholeExercise> };

const LESSONS: Record<string, () => Promise<Lesson>> = {
  "poker-race": () => import("./poker-race/exercise.ts"),
  "poker-hands": () => import("./poker-hands/exercise.ts"),
  "set-i-mig": () => import("./set-i-mig/exercise.ts"),
};

/** A problem's tests, groups, slips and statement, under a teacher's title and weights. */
export async function exerciseOf(choice: Choice): Promise<WholeExercise> {
  const lesson = await LESSONS[choice.name]();
  const exercise = await lesson.exercise(choice);
  const title = choice.title ?? exercise.statement.title;
  return { ...exercise, weights: choice.weights, statement: { ...exercise.statement, title } };
}
