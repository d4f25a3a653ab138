import type { Language } from "@naipe/language/facts";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Phrases } from "../phrases/en.ts";
import type { Assets } from "../site/assets.ts";
import type { State } from "../state/fields.ts";
import type { Store } from "../state/store.ts";

export interface Site {
  store: Store;
  state: State;
  language: Language;
  t: Phrases;
  assets: Assets;
}

export const SiteContext = createContext<Site>(undefined!);

export function useSite(): Site {
  return useContext(SiteContext);
}
