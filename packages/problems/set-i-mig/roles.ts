import type { Roles } from "../contract/roles.ts";
import { diagnosis } from "./diagnose.ts";
import { generator } from "./generate.ts";
import { format, type Game } from "./read.ts";
import { simpler } from "./shrink.ts";
import { violations } from "./validate.ts";

export const roles: Roles<Game> = {
  format,
  validator: violations,
  generator,
  shrinker: { simpler },
  diagnosis,
  host: "jutge",
};
