import type { ProblemEntry } from "../contract/problem.ts";

export const entry: ProblemEntry = {
  name: "set-i-mig",
  flags: {},
  load: async (_, changes) => (await import("./solve.ts")).problem(changes),
  readRules: async (rules) => (await import("./house_rules.ts")).readRules(rules),
};
