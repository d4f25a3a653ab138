import type { ProblemEntry } from "@naipe/exercise/problem";

export const entry: ProblemEntry = {
  name: "poker-race",
  flags: {
    names: { value: "ORDER", choices: ["dictionary", "bytes"], help: "how names break ties" },
  },
  load: async (options) => (await import("./solve.ts")).problem(options),
};
