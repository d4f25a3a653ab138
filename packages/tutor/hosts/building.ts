// How the real judges build C and C++.

import type { Host } from "../exercise/exercise.ts";

export const DEFINES: Record<Host, string[]> = {
  jutge: ["-D_JUDGE_", "-DNDEBUG"],
  uva: ["-DONLINE_JUDGE"],
  none: ["-DONLINE_JUDGE"],
};

/** The standard to try if a first compilation fails, for a program that may be an old one. */
export function olderStandard(host: Host, sources: string[], isC: boolean): string[] {
  const mayBeOld = host === "uva" || sources.some((text) => /\bgets\s*\(/.test(text));
  return mayBeOld ? [isC ? "-std=gnu99" : "-std=gnu++11"] : [];
}

/** For a compiler that lacks `<bits/stdc++.h>`. */
export const WHOLE_LIBRARY: string =
  ("algorithm any array bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio cstdlib cstring ctime deque " +
    "forward_list fstream functional iomanip iostream iterator limits list map memory numeric optional queue random regex set sstream stack stdexcept string " +
    "string_view tuple unordered_map unordered_set utility valarray variant vector").split(" ").map(
      (name) => `#include <${name}>\n`,
    ).join("");
