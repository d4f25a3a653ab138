import type { ProblemEntry } from "@naipe/exercise/problem";

export const entry: ProblemEntry = {
  name: "set-i-mig",
  flags: {},
  load: async () => (await import("./solve.ts")).problem(),
};
