import type { Language } from "@naipe/language/facts";
import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Choice } from "../jobs/job.ts";
import type { Phrases } from "../phrases/en.ts";
import type { Assets } from "../site/assets.ts";

export interface Site {
  language: Language;
  t: Phrases;
  assets: Assets;
}

export const SiteContext = createContext<Site>(undefined!);

export function useSite(): Site {
  return useContext(SiteContext);
}

/** State that survives a reload, in a browser that lets it. */
export function useStored<T extends string>(key: string, first: T): [T, (value: T) => void] {
  function storage<Result>(use: () => Result): Result | undefined {
    try {
      return use();
    } catch {
      return undefined;
    }
  }
  const [value, setValue] = useState(() =>
    storage(() => localStorage.getItem(`naipe:${key}`)) as T ?? first
  );
  return [value, (next) => {
    setValue(next);
    storage(() => localStorage.setItem(`naipe:${key}`, next));
  }];
}

/** A link keeps its case after the `#`, which a browser never sends. */
export function linkTo(screen: string, fields: Record<string, string> = {}): string {
  const query = `${new URLSearchParams(fields)}`;
  return `#${screen}${query && `?${query}`}`;
}

export function currentLink(): { screen: string; fields: URLSearchParams } {
  const [screen, query] = location.hash.slice(1).split("?");
  return { screen, fields: new URLSearchParams(query) };
}

/** `poker-hands` has two variants, one for each dialect. */
export const VARIANTS = ["poker-race", "poker-hands", "poker-hands-uva", "set-i-mig"] as const;
export type Variant = typeof VARIANTS[number];

export function choiceOf(variant: Variant): Choice {
  return variant === "poker-hands-uva"
    ? { problem: "poker-hands", options: { dialect: "uva" } }
    : { problem: variant, options: {} };
}
