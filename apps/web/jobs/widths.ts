// In WebAssembly `long` and `size_t` have 32 bits, and on the judges 64. So a source is rewritten
// with `long long`, which has 64 on both. The library's own sizes stay narrow.

import { BrowserLimit, CompileError } from "../running/runs.ts";

/** What a rewritten source needs. On the judges, the two types of each pair are one. */
export const WIDE_TYPES = `typedef unsigned long long wide_size_t;
#ifdef __cplusplus
namespace std {
using ::wide_size_t;
inline wide_size_t min(unsigned long a, wide_size_t b) { return a < b ? a : b; }
inline wide_size_t min(wide_size_t a, unsigned long b) { return a < b ? a : b; }
inline wide_size_t max(unsigned long a, wide_size_t b) { return a < b ? b : a; }
inline wide_size_t max(wide_size_t a, unsigned long b) { return a < b ? b : a; }
}
#endif
`;

/** Where a narrow size meets a wide type: a search that may fail, a size that may go below 0, or a format. */
const MIXES_WIDTHS = [
  /\b(long|size_t)\b[^;{]*(find\w*\s*\(|npos|(size|length|strlen)\s*\([^()]*\)\s*-)/,
  /%[-+ #*\d.]*[lz][diuxX][^;]*(size|length|strlen|sizeof)/,
];

const TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\bdouble\s+long\b|\blong(?:\s+(?:int|unsigned|signed))*(?:\s+(?:long|double))?\b|[\w.]+/g;
const WIDER: Record<string, string> = {
  size_t: "wide_size_t",
  LONG_MAX: "LLONG_MAX",
  LONG_MIN: "LLONG_MIN",
  ULONG_MAX: "ULLONG_MAX",
  atol: "atoll",
  labs: "llabs",
  stol: "stoll",
  stoul: "stoull",
  strtol: "strtoll",
  strtoul: "strtoull",
};

/** Each line keeps its number. */
export function withWideTypes(source: string): string {
  return source.replace(TOKEN, (token) => {
    if (token[0] === '"') {
      return token.replace(
        /%%|%[-+ #*\d.]*[lz](?=[diuxX])/g,
        (format) => format === "%%" ? format : `${format.slice(0, -1)}ll`,
      );
    }
    if (/^long\b/.test(token)) return /\s(long|double)$/.test(token) ? token : `long ${token}`;
    if (/^(\d+|0x[\da-f]+)u?l$/i.test(token)) return token + token.at(-1);
    return Object.hasOwn(WIDER, token) ? WIDER[token] : token;
  });
}

/** What a build did, as far as it is compared with another. */
export interface Outcome {
  isRight: boolean;
  outputs: string;
}

/**
 * The result of `attempt` on the source with wide types, or else on the source as it is if that is
 * right. It throws if the widths could be to blame for a failure.
 */
export async function inJudgesWidths<Result extends Outcome>(
  source: string,
  attempt: (isWide: boolean) => Promise<Result>,
): Promise<Result> {
  if (withWideTypes(source) === source) return await attempt(false);
  const orNothing = (error: unknown): undefined => {
    if (!(error instanceof CompileError)) throw error;
  };
  const wide = await attempt(true).catch(orNothing);
  if (wide?.isRight) return wide;
  // If neither compiles, the errors to show are those of what the student wrote.
  const narrow = wide ? await attempt(false).catch(orNothing) : await attempt(false);
  if (narrow?.isRight) return narrow;
  const isFaithful = !MIXES_WIDTHS.some((sign) => sign.test(source));
  if (wide && (isFaithful || wide.outputs === narrow?.outputs)) return wide;
  throw new BrowserLimit({ kind: "widths" });
}
