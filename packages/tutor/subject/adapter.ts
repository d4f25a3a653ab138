import type { Fact } from "@naipe/language/facts";
import type { Exam } from "../exercise/exam.ts";
import type { Test } from "../exercise/suite.ts";
import type { Split } from "../reading/piece_reader.ts";
import type { Checked, Limits, Program, Run } from "../verdict/program.ts";

/** A way to give a test to a program. */
export interface Adapter {
  /** `test.input` is the input as the statement writes it, and `test.items()` has its duels, games or runners. */
  run(test: Test, limits: Limits): Promise<Run>;
  /** What the program does in place of what was asked. It becomes the first finding. */
  form?: Form;
  /** Where the output has no line for each answer. It is then judged by its meaning alone. */
  split?: Split;
  /** Every test then has one case, and there are few of them. */
  takesOneCase?: boolean;
  /** How many of its small runs may go on at once, if more than one. */
  lanes?: number;
  /** The one that the program was written for, if not the one that was set. */
  exam?: Exam;
  /** As in `Built`. They hold only where the input goes to standard input as it is. */
  checked?: Checked;
  missingReturn?: string;
  /** Why a person should look at marks that were given this way. */
  doubt?: Fact;
  /** It calls a function, and passes the program's main by. */
  isCall?: boolean;
  /** What that function lacks, the program may well have, so it teaches no rule. */
  mayBeHelper?: boolean;
}

export interface Form {
  /** The same in every language, such as `reads-file`. */
  id: string;
  /** A sentence without its full stop. */
  does: Fact;
  /** A clause that says what is right. */
  rule: Fact;
}

/** The input goes to standard input, and standard output has the answers. */
export function asAsked(
  program: Program,
  { checked, missingReturn, lanes }: Pick<Adapter, "checked" | "missingReturn" | "lanes"> = {},
): Adapter {
  return { run: ({ input }, limits) => program(input, limits), checked, missingReturn, lanes };
}
