import type { ProblemEntry } from "../contract/problem.ts";

export const entry: ProblemEntry = {
  name: "poker-race",
  flags: {
    names: { value: "ORDER", choices: ["dictionary", "bytes"], help: "how names break ties" },
  },
  load: async (options, changes) => (await import("./solve.ts")).problem(options, changes),
  async readRules(rules) {
    const { POKER_RACE } = await import("@naipe/poker-rules/hands");
    return (await import("../_poker/house_rules.ts")).readRules(POKER_RACE, rules);
  },
};
