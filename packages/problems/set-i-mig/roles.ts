import type { Roles } from "@naipe/exercise/roles";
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
