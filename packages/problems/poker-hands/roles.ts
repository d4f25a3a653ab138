import type { Roles } from "@naipe/exercise/roles";
import type { Rules } from "@naipe/poker-rules";
import { withFreeReasons } from "./check.ts";
import { diagnosis } from "./diagnose.ts";
import { generator } from "./generate.ts";
import { type Duel, format, PLAYERS } from "./read.ts";
import { violations } from "./validate.ts";

export function roles(
  rules: Rules,
  brief: boolean,
  dialect: Required<Roles>["dialect"],
): Roles<Duel> {
  const bare = dialect.name === "uva";
  const names = bare ? undefined : PLAYERS;
  return {
    format,
    validator: (input) => violations(input, bare),
    generator: generator(rules, names),
    checker: brief ? undefined : withFreeReasons,
    shrinker: {},
    diagnosis: diagnosis(rules, brief, names),
    host: "uva",
    dialect,
  };
}
