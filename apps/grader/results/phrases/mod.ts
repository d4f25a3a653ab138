import { type Facts, phrasebook } from "@naipe/language/facts";
import type { Phrases } from "./en.ts";

export const resultFacts: Facts<Phrases> = phrasebook({
  en: () => import("./en.ts"),
  es: () => import("./es.ts"),
  ca: () => import("./ca.ts"),
});
