import { seededRandom } from "@naipe/cards";
import type { Exercise, TestGroup } from "./exercise.ts";
import { ALL_OR_NOTHING, type Suite } from "./suite.ts";

const SPARE_SEED = 740_215_963;

/** An exercise with its tests drawn, which every program of a class is given. */
export interface Exam extends Omit<Exercise, "suite" | "groups"> {
  suite: Suite;
  groups?: TestGroup[];
  /** Tests of naipe's own, from a seed that no teacher is likely to have used. */
  spareSuite(): Suite;
  /** The time limit of a run. */
  milliseconds: number;
}

/** Its tests take a while to draw, so that waits until they are asked for. */
export function examOf(exercise: Exercise, milliseconds: number, suite?: Suite): Exam {
  let spare: Suite | undefined;
  return {
    ...exercise,
    milliseconds,
    spareSuite: () => spare ??= exercise.suite(seededRandom(SPARE_SEED)),
    get suite() {
      return suite ??= exercise.suite(seededRandom(1));
    },
    get groups() {
      return exercise.groups?.();
    },
  };
}

/** Whether each test is a mark, as there are neither groups nor parts. */
export function isMarkedByTests({ groups, suite }: Exam): boolean {
  return !groups && suite.parts === ALL_OR_NOTHING;
}
