import type { Roles } from "@naipe/exercise/roles";
import { diagnosis } from "./diagnose.ts";
import { generator } from "./generate.ts";
import type { NameOrder } from "./name_order.ts";
import { format, type Runner } from "./read.ts";
import { violations } from "./validate.ts";

export function roles(nameOrder: NameOrder): Roles<Runner> {
  return {
    format,
    validator: violations,
    generator,
    shrinker: {
      suspects: (runners, expected, got) =>
        runners.filter(({ name }) => name === expected || name === got),
    },
    diagnosis: diagnosis(nameOrder),
    host: "jutge",
  };
}
