import type { Arguments, Flags } from "./command/arguments.ts";
import { UserError } from "./errors.ts";
import type { Problem, ProblemOptions } from "./problem.ts";
import { quote } from "./text.ts";

interface Entry {
  flags: (keyof ProblemOptions)[];
  load(): Promise<{ problem(options: ProblemOptions): Problem }>;
}

const PROBLEMS: Record<string, Entry> = {
  "poker-race": { flags: ["names"], load: () => import("./problems/poker-race/mod.ts") },
  "poker-hands": { flags: ["wheel", "brief"], load: () => import("./problems/poker-hands/mod.ts") },
  "set-i-mig": { flags: [], load: () => import("./problems/set-i-mig/mod.ts") },
};

export const PROBLEM_NAMES: string[] = Object.keys(PROBLEMS);

export const PROBLEM_FLAGS: Flags = {
  brief: { help: "poker-hands: winners only, without the reason" },
  wheel: { help: "poker-hands: count A-2-3-4-5 as a straight" },
  names: {
    value: "ORDER",
    choices: ["dictionary", "bytes"],
    help: "poker-race: how names break ties",
  },
};

export async function loadProblem(name: string, options: ProblemOptions = {}): Promise<Problem> {
  if (!PROBLEM_NAMES.includes(name)) {
    throw new UserError(`unknown problem ${quote(name)}: expected ${PROBLEM_NAMES.join(", ")}`);
  }
  return (await PROBLEMS[name].load()).problem(options);
}

/** The problem that the first operand names, read as the flags say. */
export async function chosenProblem(args: Arguments): Promise<Problem> {
  const [name] = args.operands;
  if (name === undefined) throw new UserError(`name a problem: ${PROBLEM_NAMES.join(", ")}`);
  const problem = await loadProblem(name, {
    wheel: args.has("wheel"),
    brief: args.has("brief"),
    names: args.text("names") as ProblemOptions["names"],
  });
  for (const flag of Object.keys(PROBLEM_FLAGS)) {
    if (args.has(flag) && !PROBLEMS[name].flags.some((own) => own === flag)) {
      throw new UserError(`--${flag} does not apply to ${name}`);
    }
  }
  return problem;
}
