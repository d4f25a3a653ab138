import type { Rules } from "@naipe/poker-rules";
import type { Roles } from "../contract/roles.ts";
import { withFreeReasons } from "./check.ts";
import { mistakes } from "./diagnose.ts";
import { generator } from "./generate.ts";
import { type Duel, format } from "./read.ts";
import { violations } from "./validate.ts";

export function roles(rules: Rules, brief: boolean): Roles<Duel> {
  return {
    format,
    validator: violations,
    generator: generator(rules),
    checker: brief ? undefined : withFreeReasons,
    shrinker: {},
    diagnosis: { mistakes: mistakes(rules, brief) },
  };
}
