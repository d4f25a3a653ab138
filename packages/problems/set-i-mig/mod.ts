import type { ProblemEntry } from "../contract/problem.ts";

export const entry: ProblemEntry = {
  name: "set-i-mig",
  flags: {},
  load: async () => (await import("./solve.ts")).problem(),
};
