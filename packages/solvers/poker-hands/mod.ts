import type { ProblemEntry } from "../contract/problem.ts";

export const entry: ProblemEntry = {
  name: "poker-hands",
  flags: {
    brief: { help: "winners only, without the reason" },
    wheel: { help: "count A-2-3-4-5 as a straight" },
    dialect: {
      value: "NAME",
      choices: ["kata", "uva"],
      help: "labels and reasons, or bare cards and winners",
    },
  },
  load: async (options, changes) => (await import("./solve.ts")).problem(options, changes),
  async readRules(rules) {
    const { POKER_HANDS } = await import("@naipe/poker-rules/hands");
    return (await import("../_poker/house_rules.ts")).readRules(POKER_HANDS, rules);
  },
};
