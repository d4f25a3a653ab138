// How the real judges build C and C++.

import type { Host } from "@naipe/exercise/exercise";

export const DEFINES: Record<Host, string[]> = {
  jutge: ["-D_JUDGE_", "-DNDEBUG"],
  uva: ["-DONLINE_JUDGE"],
};

/** The standard to try if a first compilation fails, for a program that may be an old one. */
export function olderStandard(host: Host, sources: string[], isC: boolean): string[] {
  const mayBeOld = host === "uva" || sources.some((text) => /\bgets\s*\(/.test(text));
  return mayBeOld ? [isC ? "-std=gnu99" : "-std=gnu++11"] : [];
}
