import { say } from "@naipe/language/facts";
import { commonFolder, dirname, join, relativePath } from "@naipe/terminal/paths";
import { type Builder, findLines } from "@naipe/tutor/repair/search";
import type { FaultyLine, Result } from "@naipe/tutor/report/result";
import type { Exam } from "@naipe/tutor/verdict/tester";
import { extensionOf } from "../languages/language.ts";
import { toolchainOf } from "../languages/mod.ts";
import { build } from "./build.ts";
import { scratchFolder, type Workplace } from "./scratch.ts";
import type { Sources } from "./sources.ts";

/** A search with one core gets them all, and one with more gets half. */
const CORE_SECONDS = 26;
/** Their runs take far longer to start. */
const SLOWER: Record<string, number> = { ".java": 3, ".js": 2, ".cjs": 2, ".mjs": 2 };

/** Each edited program is built in a scratch folder of its own, and runs as the program did. */
export function faultyLines(
  { exam, flags, lanes }: { exam: Exam; flags: string[]; lanes: number },
  { entry, files }: Sources,
  result: Result,
  place: Workplace,
  /** Without a teacher's driver. */
  own: Sources,
): Promise<FaultyLine[] | null> {
  const root = commonFolder(Array.from(files.keys(), dirname)), toolchain = toolchainOf(entry);
  const sources = [...files].filter(([path]) =>
    own.files.has(path) && toolchainOf(path) === toolchain
  ).map(([path, bytes]) => ({
    name: relativePath(root, path),
    text: new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n"),
  }));
  const builder: Builder = async (changed, quick) => {
    const edited = new Map(files), scratch = scratchFolder(), close = scratch[Symbol.dispose];
    for (const { name, text } of changed) {
      edited.set(join(root, name), new TextEncoder().encode(text));
    }
    try {
      const { program, checked, failure } = await build(
        { entry, files: edited },
        { host: exam.host, flags, quick },
        { ...place, scratch: scratch.path },
        1,
      );
      return failure ? { errors: await say(failure), close } : { program, checked, close };
    } catch (error) {
      close();
      throw error;
    }
  };
  return findLines({
    exam,
    result,
    sources,
    build: builder,
    seconds: CORE_SECONDS * (SLOWER[extensionOf(entry)] ?? 1) / Math.min(2, lanes),
    lanes,
  });
}
